import { Buffer } from 'buffer';
import { Volume } from 'memfs';
import { Clock } from '../core/clock.ts';
import { bytesOf, fileOf } from './contents.ts';
import { isFile, type DiskEntry, type DiskImage, type EntryKind } from './entries.ts';
import { LimitError } from './errors.ts';
import { Journal } from './journal.ts';
import { childPath } from './paths.ts';

/** A name in a folder, as memfs stores it. */
export type Place = InstanceType<typeof Volume>['_core']['root'];

type MemfsBuffer = Parameters<Place['node']['write']>[0];

const MAX_BYTES = 32 * 2 ** 20;
const MAX_ENTRIES = 20_000;

export function kindAt(place: Place): EntryKind {
  if (place.node.isDirectory()) return 'dir';
  return place.node.isSymlink() ? 'symlink' : 'file';
}

function entryAt(place: Place): DiskEntry {
  if (place.node.isDirectory()) return { dir: true };
  return place.node.isSymlink() ? { symlink: place.node.symlink } : fileOf(bytesIn(place));
}

export function bytesIn(file: Place): Uint8Array {
  return file.node.getBuffer();
}

/** False for a file that was deleted while it was open. */
export function hasName(place: Place): boolean {
  return !place.parent || place.parent.children.get(place.name) === place;
}

export function namesIn(folder: Place): string[] {
  return [...folder.children.keys()].filter((name) => name !== '.' && name !== '..');
}

export function pathOf(place: Place): string {
  return place.getPath() || '/';
}

/** The place and everything below it, parents first. */
export function subtree(top: Place): Place[] {
  const places = [top];
  for (const place of places) {
    for (const name of namesIn(place)) places.push(place.children.get(name)!);
  }
  return places;
}

/**
 * The tree itself, with its quotas. It is addressed by folder and name, never by path: memfs's
 * own path handling drops `link/..` before following the link, which would hide real escapes.
 */
export class Store {
  readonly journal = new Journal();
  readonly #core = new Volume()._core;
  readonly root: Place = this.#core.root;
  readonly clock = new Clock();
  /** By the run's clock. memfs's own times are real ones, which would differ from run to run. */
  readonly #modified = new Map<Place, number>();
  readonly #notText = new WeakSet<Place>();
  #bytes = 0;
  #entries = 0;
  #undo: (() => void)[] | null = null;

  constructor(image: DiskImage) {
    for (const [path, entry] of Object.entries(image)) this.#plant(path, entry);
    this.journal.clear();
    this.#modified.clear();
  }

  create(folder: Place, name: string, entry: DiskEntry): Place {
    const bytes = isFile(entry) ? bytesOf(entry) : null;
    this.#reserve(bytes?.length ?? 0, 1);
    const isFolder = typeof entry !== 'string' && 'dir' in entry;
    const place = this.#core.createLink(folder, name, isFolder, isFolder ? 0o755 : 0o644);
    if (bytes) place.node.setBuffer(bytes as MemfsBuffer);
    else if (typeof entry === 'object' && 'symlink' in entry) place.node.makeSymlink(entry.symlink);
    const path = pathOf(place);
    this.#changed(place, entry);
    this.setModified(folder);
    this.#undo?.push(() => this.remove(this.#find(path)));
    return place;
  }

  replace(file: Place, bytes: Uint8Array): void {
    this.#aboutToResize(file, bytes.length);
    file.node.setBuffer(bytes as MemfsBuffer);
    this.#changed(file, fileOf(bytes));
  }

  write(file: Place, bytes: Uint8Array, position: number): void {
    const size = file.node.getSize();
    this.#aboutToResize(file, Math.max(size, position + bytes.length));
    file.node.write(Buffer.from(bytes) as MemfsBuffer, 0, bytes.length, position);
    const added = position === size && !this.#notText.has(file) && fileOf(bytes);
    if (typeof added !== 'string') return this.#changed(file, entryAt(file));
    this.setModified(file);
    if (hasName(file)) this.journal.append(pathOf(file), added);
  }

  truncate(file: Place, size: number): void {
    this.#aboutToResize(file, size);
    file.node.truncate(size);
    this.#changed(file, entryAt(file));
  }

  modified(place: Place): number {
    return this.#modified.get(place) ?? this.clock.start;
  }

  setModified(place: Place, time = this.clock.start + this.clock.read()): void {
    this.#modified.set(place, time);
  }

  /** Removes a file, a link or an empty folder. */
  remove(place: Place): void {
    const path = pathOf(place);
    if (this.#undo) {
      const entry = entryAt(place);
      this.#undo.push(() => this.#plant(path, entry));
    }
    this.#reserve(kindAt(place) === 'file' ? -place.node.getSize() : 0, -1);
    this.#core.deleteLink(place);
    // memfs's own deleteNode would give the number to the next file, though this one may still be open.
    delete this.#core.inodes[place.node.ino];
    this.#modified.delete(place);
    this.setModified(place.parent!);
    this.journal.change(path, null);
  }

  /** It stays the same file, so a descriptor that is open on it goes with it. */
  move(source: Place, folder: Place, name: string): void {
    const [oldFolder, oldName] = [source.parent!, source.name];
    const [from, to] = [pathOf(oldFolder), childPath(pathOf(folder), name)];
    const places = subtree(source);
    for (const place of places.toReversed()) this.journal.change(pathOf(place), null);
    oldFolder.deleteChild(source);
    source.name = name;
    folder.setChild(name, source).syncSteps();
    for (const place of places) this.journal.change(pathOf(place), entryAt(place));
    for (const changed of [oldFolder, folder]) this.setModified(changed);
    this.#undo?.push(() => this.move(this.#find(to), this.#find(from), oldName));
  }

  /** Starts remembering changes; the returned function takes them all back. */
  checkpoint(): () => void {
    const undo: (() => void)[] = (this.#undo = []);
    return () => {
      this.#undo = null;
      for (const takeBack of undo.reverse()) takeBack();
      this.journal.clear();
    };
  }

  /** The disk in a scenario's notation; a folder is listed only when it is empty. */
  image(): DiskImage {
    const image: DiskImage = {};
    for (const place of subtree(this.root).slice(1)) {
      if (namesIn(place).length === 0) image[pathOf(place)] = entryAt(place);
    }
    return image;
  }

  #plant(path: string, entry: DiskEntry): void {
    const names = path.split('/').filter(Boolean);
    let place = this.root;
    names.forEach((name, index) => {
      const wanted: DiskEntry = index === names.length - 1 ? entry : { dir: true };
      place = place.children.get(name) ?? this.create(place, name, wanted);
    });
  }

  #find(path: string): Place {
    const names = path.split('/').filter(Boolean);
    return names.reduce((place, name) => place.children.get(name)!, this.root);
  }

  #aboutToResize(file: Place, size: number): void {
    this.#reserve(size - file.node.getSize(), 0);
    if (!this.#undo || !hasName(file)) return;
    const [path, bytes] = [pathOf(file), bytesIn(file)];
    this.#undo.push(() => this.replace(this.#find(path), bytes));
  }

  #changed(place: Place, entry: DiskEntry): void {
    if (typeof entry === 'object' && 'base64' in entry) this.#notText.add(place);
    else this.#notText.delete(place);
    this.setModified(place);
    if (hasName(place)) this.journal.change(pathOf(place), entry);
  }

  #reserve(bytes: number, entries: number): void {
    if (this.#bytes + bytes > MAX_BYTES) {
      throw new LimitError('The disk is full: its limit is 32 MB.');
    }
    if (this.#entries + entries > MAX_ENTRIES) {
      throw new LimitError('The disk is full: its limit is 20,000 files, folders and links.');
    }
    this.#bytes += bytes;
    this.#entries += entries;
  }
}
