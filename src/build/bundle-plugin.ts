import { resolve } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';

/** zod's translations are half its size. */
export const englishOnly: EsbuildPlugin = {
  name: 'english-only',
  setup: (esbuild) =>
    esbuild.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

/**
 * `import script from './file.ts?bundle'` gives that module and its imports as one script.
 * Its value is a function, which takes what the module calls `__core` and gives the module's exports.
 */
export function bundlePlugin(): Plugin {
  return {
    name: 'gatehouse:bundle',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('?bundle')) return;
      const { outputFiles, metafile } = await build({
        entryPoints: [id.slice(0, -'?bundle'.length)],
        bundle: true,
        write: false,
        metafile: true,
        minify: true,
        format: 'iife',
        globalName: 'bundle',
        banner: { js: '(function (__core) {' },
        footer: { js: 'return bundle; })' },
        target: 'es2022',
        plugins: [englishOnly],
      });
      const inputs = Object.keys(metafile.inputs);
      for (const input of inputs) {
        if (!input.includes('node_modules')) this.addWatchFile(resolve(input));
      }
      const code = `export default ${JSON.stringify(outputFiles[0]!.text)};`;
      // The packages inside it need their notices too.
      return { code, moduleType: 'js', meta: { inputs } };
    },
  };
}
