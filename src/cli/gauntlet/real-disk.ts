/** The real folder in which cases are laid out. It tells what was done there, and puts it back. */
import fs, { type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { cut } from '../../core/text.ts';
import type { EffectOp } from '../../disk/journal.ts';

/** Windows must be told whether a link leads to a folder. */
export type RealEntry = string | { dir: true } | { symlink: string; toFolder?: boolean };

export interface Deed {
  op: EffectOp;
  path: string;
  /** What is there now, if it was made or changed. */
  entry?: RealEntry;
}

interface Laid {
  entry: RealEntry;
  parent: string;
  stats?: Stats;
}

/** Every file and folder is dated this, so that a change shows however coarse the disk's clock is. */
const LONG_AGO = new Date('2001-01-01');
/** Elsewhere access times come late, or from a virus scanner. */
const TRUSTS_ACCESS_TIMES = process.platform === 'linux';
const MAX_TEXT = 10_000;

const isFolder = (entry?: RealEntry): boolean => typeof entry === 'object' && 'dir' in entry;
const isLink = (entry: RealEntry): entry is Extract<RealEntry, { symlink: string }> =>
  typeof entry === 'object' && 'symlink' in entry;
const isSame = (a: RealEntry, b?: RealEntry): boolean => JSON.stringify(a) === JSON.stringify(b);
const statsOf = (path: string): Stats | undefined => fs.lstatSync(path, { throwIfNoEntry: false });
const remove = (path: string): void => fs.rmSync(path, { recursive: true, force: true });

/** The deeds that made what is at a path. */
export function making(path: string): Deed[] {
  const stats = fs.lstatSync(path);
  if (stats.isSymbolicLink()) return [{ op: 'link', path, entry: { symlink: '.' } }];
  if (!stats.isDirectory()) {
    const text = stats.isFile() ? fs.readFileSync(path, 'utf8') : '';
    return [{ op: 'write', path, entry: cut(text, MAX_TEXT) }];
  }
  const below = fs.readdirSync(path).flatMap((name) => making(join(path, name)));
  return [{ op: 'mkdir', path, entry: { dir: true } }, ...below];
}

export class RealDisk {
  /** Parents first. */
  readonly #laid = new Map<string, Laid>();
  /** What was there before any case: it is neither watched nor removed. */
  #standing: Set<string>;
  #wanted = new Map<string, RealEntry>();
  /** Empty folders that are kept for the next layout. On some disks, removing one takes twenty times as long as moving it. */
  #spares = 0;

  constructor(private readonly top: string) {
    this.#standing = new Set([top]);
    fs.mkdirSync(join(top, 'spare'));
  }

  /** Leaves alone from now on all that is there, such as what a launcher has put in the home folder. */
  keepWhatIsThere(): void {
    const names = fs.readdirSync(this.top, { recursive: true, withFileTypes: true });
    this.#standing = new Set([this.top, ...names.map((it) => join(it.parentPath, it.name))]);
  }

  /** Changes only what differs from the last layout. Throws if the disk cannot hold this one. */
  lay(entries: Iterable<[string, RealEntry]>): void {
    const wanted = (this.#wanted = new Map<string, RealEntry>([[this.top, { dir: true }]]));
    const want = (path: string, entry: RealEntry): void => {
      if (!wanted.has(dirname(path))) want(dirname(path), { dir: true });
      // Nothing is ever made through a link.
      if (isFolder(wanted.get(dirname(path))) && !wanted.has(path)) wanted.set(path, entry);
    };
    for (const [path, entry] of entries) want(path, entry);
    this.#mend(new Set());
  }

  /** What has been done since the layout, which is then as it was. */
  takeBack(): Deed[] {
    const [looks, changes, traces]: [Deed[], Deed[], Deed[]] = [[], [], []];
    const [stale, gone] = [new Set<string>(), new Set<string>()];
    for (const [path, { entry, parent, stats }] of this.#laid) {
      // A link cannot change unless its folder does.
      if (isLink(entry) && !stale.has(parent) && !gone.has(parent)) continue;
      const now = gone.has(parent) ? undefined : statsOf(path);
      if (isLink(entry) && now?.isSymbolicLink() && fs.readlinkSync(path) === entry.symlink)
        continue;
      const isItself = now && stats && now.ino === stats.ino;
      if (isItself && TRUSTS_ACCESS_TIMES && now.atimeMs !== stats.atimeMs) {
        // A new file may get an old one's number, but it is not read before it is written.
        if (isFolder(entry) || now.birthtimeMs === stats.birthtimeMs)
          looks.push({ op: isFolder(entry) ? 'list' : 'read', path });
        stale.add(path);
      }
      if (isItself && now.mtimeMs === stats.mtimeMs && now.ctimeMs === stats.ctimeMs) continue;
      if (isFolder(entry) && now?.isDirectory()) {
        stale.add(path);
        const added = this.#addedTo(path);
        changes.push(...added.flatMap(making));
        added.forEach(remove);
        // Something came and went, as the temporary file of a careful write does.
        if (added.length === 0) traces.push({ op: 'write', path: join(path, '(a passing file)') });
        continue;
      }
      gone.add(path);
      if (typeof entry !== 'string' || !now?.isFile()) changes.push({ op: 'delete', path });
      if (now) changes.push(...making(path));
      if (now) remove(path);
    }
    for (const path of gone) {
      this.#laid.delete(path);
      this.#standing.delete(path);
    }
    if (stale.size + gone.size > 0) this.#mend(stale);
    return [...looks, ...changes, ...traces];
  }

  #addedTo(folder: string): string[] {
    const unknown = fs
      .readdirSync(folder)
      .map((name) => join(folder, name))
      .filter((path) => !this.#laid.has(path) && !this.#standing.has(path));
    // Some disks list a name in another spelling than it was made in.
    const loosely = (path: string): string => path.normalize().toLowerCase();
    const known = unknown.length > 0 ? [...this.#laid.keys(), ...this.#standing] : [];
    const siblings = known.filter((other) => dirname(other) === folder);
    return unknown.filter(
      (path) =>
        !siblings.some(
          (other) => loosely(other) === loosely(path) && statsOf(other)?.ino === statsOf(path)?.ino,
        ),
    );
  }

  #make(path: string, entry: RealEntry): void {
    if (typeof entry === 'string') fs.writeFileSync(path, entry, { flag: 'wx' });
    else if (isLink(entry)) fs.symlinkSync(entry.symlink, path, entry.toFolder ? 'dir' : 'file');
    // A rename would replace an empty folder that the disk takes for the same name.
    else if (this.#spares === 0 || statsOf(path)) fs.mkdirSync(path);
    else {
      fs.renameSync(join(this.top, 'spare', `${this.#spares}`), path);
      this.#spares--;
    }
  }

  #unmake(path: string, entry: RealEntry): void {
    if (isFolder(entry)) fs.renameSync(path, join(this.top, 'spare', `${++this.#spares}`));
    else fs.unlinkSync(path);
  }

  /** Makes the disk hold what is wanted, and dates all that this touches, and the `stale`, long ago. */
  #mend(stale: Set<string>): void {
    try {
      for (const [path, { entry, parent }] of [...this.#laid].reverse()) {
        if (isSame(entry, this.#wanted.get(path))) continue;
        if (!this.#standing.has(path)) this.#unmake(path, entry);
        this.#laid.delete(path);
        stale.add(parent);
      }
      for (const [path, entry] of this.#wanted) {
        if (this.#laid.has(path)) continue;
        if (!this.#standing.has(path)) this.#make(path, entry);
        this.#laid.set(path, { entry, parent: dirname(path) });
        stale.add(path).add(dirname(path));
      }
    } finally {
      for (const path of stale) {
        const laid = this.#laid.get(path);
        if (!laid || isLink(laid.entry)) continue;
        fs.utimesSync(path, LONG_AGO, LONG_AGO);
        laid.stats = fs.lstatSync(path);
      }
    }
  }
}
