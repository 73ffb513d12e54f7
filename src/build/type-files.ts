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
  await addLibrary('es2024');

  const addPackage = (name: string, wanted: RegExp): void => {
    for (const found of readdirSync(`node_modules/${name}`, {
      recursive: true,
      encoding: 'utf8',
    })) {
      const path = found.replaceAll('\\', '/');
      if (wanted.test(path))
        files[`/node_modules/${name}/${path}`] = readFileSync(
          `node_modules/${name}/${path}`,
          'utf8',
        );
    }
  };
  addPackage('zod', /^(index|v4\/(index|(classic|core|locales)\/.+))\.d\.ts$/);
  addPackage('@types/node', /^(?!ts\d).*\.d\.ts$/);
  for (const [name, text] of Object.entries(readFiles(join(SHARED, 'given'))))
    files[`/code/${name}`] = text;
  return files;
}
