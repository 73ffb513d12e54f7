import type { Plugin } from 'vite';

const COPY = '?for-mini';

/**
 * Gives `zod/mini` its own copy of zod's core. Every screen reads saved work with it, and a shared
 * core would bring along all that the scenario validator uses, which is four times as much.
 */
export function smallZodPlugin(): Plugin {
  return {
    name: 'gatehouse:small-zod',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source !== 'zod/mini' && !importer?.endsWith(COPY)) return;
      const resolved = await this.resolve(source, importer?.replace(COPY, ''));
      return resolved && { ...resolved, id: resolved.id + COPY };
    },
  };
}
