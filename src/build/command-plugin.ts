import { readFileSync } from 'node:fs';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import { englishOnly } from './bundle-plugin.ts';
import { STAND_INS } from './stand-ins.ts';

/** The service worker keeps no `.mjs` file, so browsers never fetch this one. */
export const COMMAND_FILE = 'gauntlet.mjs';

const rawText: EsbuildPlugin = {
  name: 'raw-text',
  setup: (esbuild) =>
    esbuild.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === '?raw' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    ),
};

/** `gatehouse gauntlet` with all that it imports, so that the package needs no dependencies. */
export async function bundleCommand(): Promise<{ source: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/cli/gauntlet/main.ts'],
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    alias: { memfs: STAND_INS.memfs! },
    // The CommonJS packages in it require Node's own modules.
    banner: {
      js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`,
    },
    plugins: [rawText, englishOnly],
  });
  return { source: outputFiles[0]!.text, inputs: Object.keys(metafile.inputs) };
}

/** `onInputs` is told the files that went into it. */
export function commandPlugin(onInputs: (files: string[]) => void): Plugin {
  return {
    name: 'gatehouse:command',
    apply: 'build',
    async buildStart() {
      const { source, inputs } = await bundleCommand();
      onInputs(inputs);
      this.emitFile({ type: 'asset', fileName: COMMAND_FILE, source });
    },
  };
}
