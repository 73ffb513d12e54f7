import { resolve } from 'node:path';

/** What the page gets in place of modules that it lacks, or has no use for. */
export const STAND_INS: Record<string, string> = {
  'node:buffer': 'buffer',
  'node:events': 'events',
  'node:path': 'path-browserify',
  // Node needs Sucrase's CommonJS build, and the page already has its other one.
  'sucrase/dist/parser': 'sucrase/dist/esm/parser',
  'ts-interface-checker': resolve('src/build/unchecked-options.ts'),
  // The shell's gzip, rg and html-to-markdown are never offered.
  'node:zlib': resolve('src/build/no-programs.ts'),
  turndown: resolve('src/build/no-programs.ts'),
  tslib: resolve('src/build/export-star.ts'),
  process: resolve('src/build/no-process.ts'),
  memfs: resolve('src/build/tree-only-memfs.ts'),
  'glob-to-regex.js': resolve('src/build/no-globs.ts'),
};
