import { resolve } from 'node:path';

// memfs imports all of these. Without one of Node's, the site builds and then crashes.
const UNUSED_BY_THE_DISK = [
  'process',
  'node:stream',
  'node:url',
  '@jsonjoy.com/fs-snapshot',
  '@jsonjoy.com/fs-print',
  'glob-to-regex.js',
];

/** What the page gets in place of modules that it lacks, or has no use for. */
export const STAND_INS: Record<string, string> = {
  'node:buffer': 'buffer',
  'node:events': 'events',
  'node:path': 'path-browserify',
  // Node needs Sucrase's CommonJS build, and the page already has its other one.
  'sucrase/dist/parser': 'sucrase/dist/esm/parser',
  'ts-interface-checker': resolve('src/build/unchecked-options.ts'),
  ...Object.fromEntries(
    UNUSED_BY_THE_DISK.map((name) => [name, resolve('src/build/unused-by-the-disk.ts')]),
  ),
};
