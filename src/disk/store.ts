import { Buffer } from 'buffer';
import { Volume } from 'memfs';
import type { DiskImage, DiskEntry, EntryKind } from './entries.ts';
import { LimitError } from './errors.ts';
import { Journal } from './journal.ts';
import { childPath } from './paths.ts';

/** A name in a folder, as memfs stores it. */
export type Place = InstanceType<typeof Volume>['_core']['root'];

const MAX_BYTES = 32 * 2 ** 20;
const MAX_ENTRIES = 20_000;

export function kindAt(place: Place): EntryKind {
  if (place.node.isDirectory()) return 'dir';
  return place.node.isSymlink() ? 'symlink' : 'file';
}

function entryAt(place: Place): DiskEntry {
  if (place.node.isDirectory()) return { dir: true };
  return place.node.isSymlink() ? { symlink: place.node.symlink } : place.node.getString();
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
  #bytes = 0;
  #entries = 0;
  #undo: (() => void)[] | null = null;

  constructor(image: DiskImage) {
    for (const [path, entry] of Object.entries(image)) this.#plant(path, entry);
    this.journal.clear();
  }

  create(folder: Place, name: string, entry: DiskEntry): Place {
    const size = typeof entry === 'string' ? Buffer.byteLength(entry) : 0;
    this.#reserve(size, 1);
    const isFolder = typeof entry !== 'string' && 'dir' in entry;
    const place = this.#core.createLink(folder, name, isFolder, isFolder ? 0o755 : 0o644);
    if (typeof entry === 'string') place.node.setString(entry);
    else if ('symlink' in entry) place.node.makeSymlink(entry.symlink);
    this.journal.change(childPath(pathOf(folder), name), entry);
    this.#undo?.push(() => this.remove(this.#find(childPath(pathOf(folder), name))));
    return place;
  }

  replaceText(file: Place, text: string): void {
    this.#rememberText(file);
    this.#reserve(Buffer.byteLength(text) - file.node.getSize(), 0);
    file.node.setString(text);
    this.journal.change(pathOf(file), text);
  }

  appendText(file: Place, text: string): void {
    this.#rememberText(file);
    const bytes = Buffer.from(text);
    this.#reserve(bytes.length, 0);
    file.node.write(
      bytes as Parameters<Place['node']['write']>[0],
      0,
      bytes.length,
      file.node.getSize(),
    );
    this.journal.append(pathOf(file), text);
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
    this.#core.deleteNode(place.node);
    this.journal.change(path, null);
  }

  move(source: Place, folder: Place, name: string): void {
    const from = pathOf(source);
    const to = childPath(pathOf(folder), name);
    const places = subtree(source);
    const moved = places.map((place) => [pathOf(place), entryAt(place)] as const);
    for (const place of places.reverse()) this.remove(place);
    for (const [path, entry] of moved) this.#plant(to + path.slice(from.length), entry);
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

  #rememberText(file: Place): void {
    if (!this.#undo) return;
    const [path, text] = [pathOf(file), file.node.getString()];
    this.#undo.push(() => this.replaceText(this.#find(path), text));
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
