import { normalizePath, type Plugin } from 'vite';

/** Sucrase compiles only TypeScript and modules here, and makes no source maps. */
const OF_SUCRASE =
  /\/sucrase\/dist\/esm\/(computeSourceMap|parser\/plugins\/(flow|jsx\/index)|transformers\/(JSX|Flow|JestHoist|React\w+)Transformer)\.js$/;
/** memfs has these for calls that the disk does not use, and for their errors. */
const OF_MEMFS =
  /\/fs-(node-utils|core)\/lib\/(argErrors|validators|watchIgnore|lists\/\w+|watch\/CoreWatcher)\.js$/;

const EXPORTED = /^export (?:function|class|const) (\w+)/gm;

/** Leaves out of the site the modules that its packages import and never run. Each export throws. */
export function unusedCodePlugin(): Plugin {
  return {
    name: 'gatehouse:unused-code',
    apply: 'build',
    enforce: 'pre',
    transform(source, id) {
      const file = normalizePath(id);
      if (!OF_SUCRASE.test(file) && !OF_MEMFS.test(file)) return;
      const names = ['default', ...[...source.matchAll(EXPORTED)].map(([, name]) => name)];
      const code = `function leftOut() { throw new Error('That code is left out of the site.'); }
        export { ${names.map((name) => `leftOut as ${name}`).join(', ')} };`;
      return { code, map: null };
    },
  };
}
