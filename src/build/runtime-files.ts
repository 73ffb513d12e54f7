import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Files } from '../core/files.ts';
import { importsIn } from './imports-in.ts';
import { readFiles, SHARED } from './lesson-folders.ts';

interface Part {
  files: Files;
  dependencies: Record<string, string>;
}

export interface Runtime extends Part {
  devDependencies: Record<string, string>;
  /** Laid over the rest for code that calls `runShell`. It is a large package. */
  shell: Part;
}

const SHELL = 'take-home/node/shell.ts';

const NO_SHELL = `/** The code in this download did not call runShell, so the shell and its package were left out. */
export function runHere(_command: string, _wait: unknown): never {
  throw new Error('This download has no shell. Call runShell in the page, and download it again.');
}
`;

function pinned(names: Iterable<string>): Record<string, string> {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as Runtime;
  return Object.fromEntries([...names].sort().map((name) => [name, devDependencies[name]!]));
}

/** These files of `src/`, and all that they import, but for those that are there already. */
async function withImports(paths: string[], present: Files): Promise<Part> {
  const files: Files = {};
  const packages = new Set(['tsx', 'zod']);
  const add = async (path: string): Promise<void> => {
    if (`runtime/${path}` in files || `runtime/${path}` in present) return;
    const source = (files[`runtime/${path}`] = readFileSync(`src/${path}`, 'utf8'));
    for (const specifier of (await importsIn(source)).modules) {
      if (specifier.startsWith('.')) await add(posix.join(posix.dirname(path), specifier));
      else if (!specifier.startsWith('node:'))
        packages.add(/^(@[^/]+\/)?[^/]+/.exec(specifier)![0]);
    }
  };
  for (const path of paths) await add(path);
  return { files, dependencies: pinned(packages) };
}

/** What an exported project needs beside the learner's code: `src/take-home/node`, and all that it imports. */
export async function readRuntime(): Promise<Runtime> {
  const own = readFiles('src/take-home/template');
  const paths = Object.keys(readFiles('src/take-home/node')).map(
    (name) => `take-home/node/${name}`,
  );
  for (const source of Object.values(own)) {
    for (const specifier of (await importsIn(source)).modules)
      if (specifier.startsWith('./runtime/')) paths.push(posix.relative('runtime', specifier));
  }
  for (const [name, text] of Object.entries(readFiles(`${SHARED}/given`))) {
    own[`runtime/given/${name}`] = text;
  }
  const noShell = { [`runtime/${SHELL}`]: NO_SHELL };
  const { files, dependencies } = await withImports(paths, { ...own, ...noShell });
  return {
    files: { ...own, ...files, ...noShell },
    dependencies,
    devDependencies: pinned(['@types/node', '@types/path-browserify']),
    shell: await withImports([SHELL], files),
  };
}
