import { Buffer } from 'buffer';
import { InputError } from '../core/errors.ts';
import { cut } from '../core/text.ts';
import { kindOf, ROOT, type DiskImage } from '../disk/entries.ts';
import { entriesOf } from '../disk/journal.ts';
import { parentPath } from '../disk/paths.ts';
import { PLATFORM_NAMES, spellingOf, type Platform } from '../disk/platform.ts';
import { isLegal, volumeOf } from '../disk/windows.ts';
import { fieldName } from './unknown-fields.ts';

const MAX_ENTRIES = 5000;
const MAX_WITH_FOLDERS = 20_000;

function pathProblem(path: string): string | null {
  if (/^[a-z]:[\\/]/i.test(path))
    return `write C:\\project as ${ROOT} and D:\\ as /D:, with / between names`;
  if (!path.startsWith('/')) return `the path must be absolute, such as ${ROOT}/${cut(path, 60)}`;
  if (path.includes('\0')) return 'a path cannot hold a NUL character';
  if (Buffer.byteLength(path) > 4095) return 'the path is longer than 4,095 bytes, the limit';
  const names = path.split('/');
  if (names.includes('..') || names.includes('.')) return 'write the path without . and ..';
  return names.some((name) => Buffer.byteLength(name) > 255)
    ? 'a name is longer than 255 bytes, the limit'
    : null;
}

/** The first entry that this system's disk could not hold, and why. */
function misfit(disk: DiskImage, platform: Platform): [path: string, problem: string] | undefined {
  const { fold } = spellingOf(platform);
  const spellings = new Map<string, string>();
  for (const path of entriesOf(disk).keys()) {
    const twin = spellings.get(fold(path));
    if (twin) return [path, `on ${PLATFORM_NAMES[platform]} that is the same name as ${twin}`];
    spellings.set(fold(path), path);
  }
  const illegal =
    platform === 'windows' &&
    Object.keys(disk).find((path) => !isLegal(path.slice(volumeOf(path).length)));
  return illegal ? [illegal, 'on Windows a name cannot hold any of \\ : * ? " < > |'] : undefined;
}

/** Tidies each path's slashes, and refuses a disk that could not exist. */
export function checkedDisk(written: DiskImage, platform: Platform = 'linux'): DiskImage {
  const entries = Object.entries(written);
  if (entries.length > MAX_ENTRIES) {
    throw new InputError(
      `disk has ${entries.length.toLocaleString('en')} entries. The limit is 5,000.`,
    );
  }
  const refuse = (path: string, problem: string): never => {
    throw new InputError(`${fieldName(['disk', path])}: ${problem}.`);
  };
  const disk: DiskImage = {};
  for (const [given, entry] of entries) {
    const path = given.replace(/\/+/g, '/').replace(/(.)\/$/, '$1');
    const problem = pathProblem(path);
    if (problem) refuse(given, problem);
    if (Object.hasOwn(disk, path)) refuse(given, `another entry is also at ${path}`);
    if ((path === '/' || path === ROOT) && kindOf(entry) !== 'dir')
      refuse(given, 'it must be a folder');
    if (typeof entry === 'object' && 'symlink' in entry && entry.symlink.includes('\0')) {
      refuse(given, 'a link cannot hold a NUL character');
    }
    if (path !== '/') disk[path] = entry;
  }
  const seen = new Set(['/', ROOT]);
  for (const path of Object.keys(disk)) {
    for (let folder = parentPath(path); !seen.has(folder); folder = parentPath(folder)) {
      const kind = kindOf(disk[folder] ?? { dir: true });
      if (kind !== 'dir')
        refuse(
          path,
          `${folder} is a ${kind === 'file' ? 'file' : 'link'}, so nothing can be listed inside it`,
        );
      if (seen.add(folder).size + entries.length > MAX_WITH_FOLDERS) {
        refuse(path, 'with its folders, the disk passes 20,000 entries, the limit');
      }
    }
  }
  const unfit = misfit(disk, platform);
  return unfit ? refuse(...unfit) : disk;
}
