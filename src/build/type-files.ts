import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../core/files.ts';
import { LESSONS, readFiles } from './lesson-folders.ts';

/** Every declaration file that the editor's language service needs, by its virtual path. */
export function readTypeFiles(): Files {
  const files: Files = {};
  const addLibrary = (name: string): void => {
    const text = readFileSync(`node_modules/typescript/lib/lib.${name}.d.ts`, 'utf8');
    files[`/lib.${name}.d.ts`] = text;
    for (const [, inner] of text.matchAll(/<reference lib="(.+?)"/g)) {
      if (!(`/lib.${inner}.d.ts` in files)) addLibrary(inner!);
    }
  };
  addLibrary('es2023');

  const zod = readdirSync('node_modules/zod', { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  for (const path of zod.filter((name) =>
    /^(index|v4\/(index|(classic|core|locales)\/.+))\.d\.ts$/.test(name),
  )) {
    files[`/node_modules/zod/${path}`] = readFileSync(join('node_modules/zod', path), 'utf8');
  }
  for (const [name, text] of Object.entries(readFiles(join(LESSONS, 'given'))))
    files[`/code/${name}`] = text;
  return files;
}
