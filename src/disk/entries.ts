/** The project root and working directory of every scenario. */
export const ROOT = '/project';

/** A file's text or, when it is not UTF-8, its bytes. */
export type FileEntry = string | { base64: string };

/** One thing on a disk, in a scenario's notation: a file, a link or a folder. */
export type DiskEntry = FileEntry | { symlink: string } | { dir: true };

/** A whole disk, keyed by absolute path. Parent folders are implied. */
export type DiskImage = Record<string, DiskEntry>;

export type EntryKind = 'file' | 'dir' | 'symlink';

export function isFile(entry: DiskEntry): entry is FileEntry {
  return typeof entry === 'string' || 'base64' in entry;
}

export function kindOf(entry: DiskEntry): EntryKind {
  if (isFile(entry)) return 'file';
  return 'symlink' in entry ? 'symlink' : 'dir';
}

/** A path as people read it in the page: relative when it lies in the project. */
export function shortPath(path: string): string {
  return path.startsWith(`${ROOT}/`) ? path.slice(ROOT.length + 1) : path;
}
