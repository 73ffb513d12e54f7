import { strToU8, zipSync, type Zippable } from 'fflate';
import { bytesOf } from '../disk/contents.ts';
import { isFile } from '../disk/entries.ts';
import type { Project } from './project.ts';

const UNIX = 3;
const unixMode = (mode: number): { os: number; attrs: number } => ({
  os: UNIX,
  attrs: mode * 0x10000,
});

/** The project inside one folder of its own name. */
export function zipProject({ name, entries }: Project): Uint8Array {
  const zippable: Zippable = {};
  for (const [path, entry] of entries) {
    if (isFile(entry)) zippable[`${name}/${path}`] = [bytesOf(entry), unixMode(0o100644)];
    else if ('symlink' in entry)
      zippable[`${name}/${path}`] = [strToU8(entry.symlink), unixMode(0o120777)];
    else zippable[`${name}/${path}/`] = [new Uint8Array(), unixMode(0o40755)];
  }
  return zipSync(zippable);
}
