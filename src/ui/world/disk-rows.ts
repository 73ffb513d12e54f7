import { kindOf, ROOT, type DiskEntry } from '../../disk/entries.ts';
import { parentPath } from '../../disk/paths.ts';

export interface DiskRow {
  path: string;
  entry: DiskEntry;
  level: number;
  change?: 'new' | 'changed' | 'deleted';
}

export function changeOf(
  before: DiskEntry | undefined,
  now: DiskEntry | undefined,
): DiskRow['change'] {
  if (before === undefined) return 'new';
  if (now === undefined) return 'deleted';
  const same =
    before === now || (typeof now === 'object' && JSON.stringify(before) === JSON.stringify(now));
  return same ? undefined : 'changed';
}

/** The tree as rows: the project first, folders before files, and what was deleted still in place. */
export function diskRows(
  start: Map<string, DiskEntry>,
  now: Map<string, DiskEntry>,
  folded: ReadonlySet<string>,
  /** Leaves the rest out. */
  only?: ReadonlySet<string>,
): DiskRow[] {
  const children = new Map<string, { path: string; entry: DiskEntry; order: string }[]>();
  for (const [path, entry] of new Map([...start, ...now])) {
    // A path that is still being typed into the form can be just this.
    if (path === '/' || only?.has(path) === false) continue;
    const parent = parentPath(path);
    if (!children.has(parent)) children.set(parent, []);
    children
      .get(parent)!
      .push({ path, entry, order: (path === ROOT ? 0 : kindOf(entry) === 'dir' ? 1 : 2) + path });
  }
  const rows: DiskRow[] = [];
  const visit = (folder: string, level: number): void => {
    for (const { path, entry } of (children.get(folder) ?? []).sort((a, b) =>
      a.order < b.order ? -1 : 1,
    )) {
      rows.push({ path, entry, level, change: changeOf(start.get(path), now.get(path)) });
      // A folder that has become a link must not seem to hold its old files still.
      if (kindOf(entry) === 'dir' && !folded.has(path)) visit(path, level + 1);
    }
  };
  visit('/', 1);
  return rows;
}
