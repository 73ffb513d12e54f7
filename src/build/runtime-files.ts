import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Files } from '../core/files.ts';
import { importsIn } from './imports-in.ts';
import { readFiles, SHARED } from './lesson-folders.ts';

export interface Runtime {
  files: Files;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** What an exported project needs beside the learner's code: `src/take-home/node`, and all that it imports. */
export async function readRuntime(): Promise<Runtime> {
  const files = readFiles('src/take-home/template');
  const packages = new Set(['tsx', 'zod']);
  const add = async (path: string): Promise<void> => {
    if (`runtime/${path}` in files) return;
    const source = (files[`runtime/${path}`] = readFileSync(`src/${path}`, 'utf8'));
    for (const specifier of (await importsIn(source)).modules) {
      if (specifier.startsWith('.')) await add(posix.join(posix.dirname(path), specifier));
      else if (!specifier.startsWith('node:'))
        packages.add(/^(@[^/]+\/)?[^/]+/.exec(specifier)![0]);
    }
  };
  const templates = Object.values(files);
  for (const [name, text] of Object.entries(readFiles(`${SHARED}/given`))) {
    files[`runtime/given/${name}`] = text;
  }
  for (const name of Object.keys(readFiles('src/take-home/node')))
    await add(`take-home/node/${name}`);
  for (const source of templates) {
    for (const specifier of (await importsIn(source)).modules)
      if (specifier.startsWith('./runtime/')) await add(posix.relative('runtime', specifier));
  }
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as Runtime;
  const pinned = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.sort().map((name) => [name, devDependencies[name]!]));
  return {
    files,
    dependencies: pinned([...packages]),
    devDependencies: pinned(['@types/node', '@types/path-browserify']),
  };
}
