/** Finds folders and files under `lessons`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Files } from '../core/files.ts';

export const LESSONS = resolve('lessons');
export const SHARED = join(LESSONS, 'shared');

export interface Folder {
  /** The folder's name without its number. */
  id: string;
  path: string;
}

export function numberedFolders(parent: string): Folder[] {
  const folders = readdirSync(parent)
    .filter((name) => /^\d+-/.test(name))
    .sort((a, b) => parseInt(a) - parseInt(b))
    .map((name) => ({ id: name.replace(/^\d+-/, ''), path: join(parent, name) }));
  const twin = folders.find(
    ({ id }, index) => folders.findIndex((other) => other.id === id) < index,
  );
  if (twin) throw new Error(`${twin.path}: an earlier folder already has the id ${twin.id}`);
  return folders;
}

export function readFiles(folder: string): Files {
  if (!existsSync(folder)) return {};
  // Finder and editors leave hidden files about.
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && !entry.name.startsWith('.'),
  );
  return Object.fromEntries(
    files.map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** Another answer to a step: files that are laid over its solution. */
export interface Variant {
  name: string;
  files: Files;
}

export function readVariants(folder: string): Variant[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, files: readFiles(join(folder, name)) }));
}
