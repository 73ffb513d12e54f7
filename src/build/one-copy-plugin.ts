import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { readAgentFiles } from './read-course.ts';

export const agentFilesModule = (id: string): string =>
  `export default ${JSON.stringify(readAgentFiles(id))};`;

/** The page and its worker are bundled apart. An agent's code stays out of both, so that it is downloaded once. */
export function oneCopyPlugin(): Plugin {
  return {
    name: 'gatehouse:one-copy',
    apply: 'build',
    enforce: 'pre',
    resolveId(id) {
      const agent = /^virtual:files\/(.+)$/.exec(id)?.[1];
      if (!agent) return;
      const source = agentFilesModule(agent);
      const name = `files-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`;
      this.emitFile({ type: 'asset', fileName: `assets/${name}`, source });
      return { id: `./${name}`, external: true };
    },
  };
}
