import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../core/files.ts';
import { importsIn } from './imports-in.ts';
import { readFiles, SHARED } from './lesson-folders.ts';

/** Every declaration file that the editor's language service needs, by its virtual path. */
export async function readTypeFiles(): Promise<Files> {
  const files: Files = {};
  const addLibrary = async (name: string): Promise<void> => {
    const text = readFileSync(`node_modules/typescript/lib/lib.${name}.d.ts`, 'utf8');
    files[`/lib.${name}.d.ts`] = text;
    for (const inner of (await importsIn(text)).libs) {
      if (!(`/lib.${inner}.d.ts` in files)) await addLibrary(inner);
    }
  };
  await addLibrary('es2023');

  const zod = readdirSync('node_modules/zod', { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  for (const path of zod.filter((name) =>
    /^(index|v4\/(index|(classic|core|locales)\/.+))\.d\.ts$/.test(name),
  )) {
    files[`/node_modules/zod/${path}`] = readFileSync(join('node_modules/zod', path), 'utf8');
  }
  for (const [name, text] of Object.entries(readFiles(join(SHARED, 'given'))))
    files[`/code/${name}`] = text;
  return files;
}
