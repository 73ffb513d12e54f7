import { ROOT, type DiskImage, type EntryKind } from './entries.ts';
import { rejectNulBytes, systemError, type DiskError, type ErrorCode } from './errors.ts';
import type { Journal } from './journal.ts';
import { baseName, childPath, isWithin } from './paths.ts';
import { kindAt, namesIn, pathOf, Store, type Place } from './store.ts';
import { isLongerThan, walk, type Landing, type Tree, type WalkOptions } from './walk.ts';

export interface Stat {
  kind: EntryKind;
  size: number;
  mode: number;
  ino: number;
}

/** Node's file flags, reduced to what they do. */
export interface WriteMode {
  append?: boolean;
  exclusive?: boolean;
  mustExist?: boolean;
}

type Fail = (code: ErrorCode) => DiskError;
type Found = Landing<Place> & { place: Place };

const isRealName = (name: string): boolean => name !== '.' && name !== '..' && name !== '/';

function failure(syscall: string, path: string, dest?: string): Fail {
  rejectNulBytes(path, dest ?? '');
  return (code) => systemError(code, syscall, path, dest);
}

/** An in-memory disk whose calls succeed and fail as Linux's do, and record their effects. */
export class Disk {
  readonly store: Store;
  readonly journal: Journal;
  readonly tree: Tree<Place>;

  constructor(image: DiskImage) {
    this.store = new Store({ [ROOT]: { dir: true }, ...image });
    this.journal = this.store.journal;
    this.tree = {
      root: this.store.root,
      cwd: ROOT,
      child: (folder, name) => folder.children.get(name),
      parent: (place) => place.parent ?? place,
      kind: kindAt,
      linkTarget: (link) => link.node.symlink,
    };
  }

  readFile(path: string): string {
    const { place, resolved } = this.#find(path, 'follow', failure('open', path));
    if (kindAt(place) === 'dir') throw systemError('EISDIR', 'read');
    this.journal.effect('read', path, resolved);
    return place.node.getString();
  }

  writeFile(path: string, text: string, mode: WriteMode = {}): void {
    const target = this.#openToWrite(path, mode, failure('open', path));
    this.#put(target, text, mode);
    this.journal.effect('write', path, target.resolved);
  }

  copyFile(from: string, to: string, mode: WriteMode = {}): void {
    const fail = failure('copyfile', from, to);
    const source = this.#find(from, 'follow', fail);
    const target = this.#openToWrite(to, mode, fail);
    if (kindAt(source.place) === 'dir') {
      // libuv has emptied the target by now, and removes it when the copy fails.
      this.writeFile(to, '');
      this.unlink(to);
      throw fail('EISDIR');
    }
    this.#put(target, source.place.node.getString(), {});
    this.journal.effect('read', from, source.resolved);
    this.journal.effect('write', to, target.resolved);
  }

  readdir(path: string): { name: string; kind: EntryKind }[] {
    const fail = failure('scandir', path);
    const { place, resolved } = this.#find(path, 'follow', fail);
    if (kindAt(place) !== 'dir') throw fail('ENOTDIR');
    this.journal.effect('list', path, resolved);
    return namesIn(place)
      .sort()
      .map((name) => ({ name, kind: kindAt(place.children.get(name)!) }));
  }

  mkdir(path: string): void {
    const fail = failure('mkdir', path);
    const { folder, name, place, resolved } = this.#walk(path, 'name', fail);
    if (place) throw fail('EEXIST');
    this.store.create(folder, name, { dir: true });
    this.journal.effect('mkdir', path, resolved);
  }

  symlink(target: string, path: string): void {
    const fail = failure('symlink', target, path);
    if (target === '') throw fail('ENOENT');
    if (isLongerThan(target, 4095)) throw fail('ENAMETOOLONG');
    const { folder, name, place, resolved, wantsFolder } = this.#walk(path, 'name', fail);
    if (place) throw fail('EEXIST');
    if (wantsFolder) throw fail('ENOENT');
    this.store.create(folder, name, { symlink: target });
    this.journal.effect('link', path, resolved);
  }

  unlink(path: string): void {
    const fail = failure('unlink', path);
    const { place, resolved, wantsFolder } = this.#walk(path, 'name', fail);
    if (!place) throw fail('ENOENT');
    if (kindAt(place) === 'dir') throw fail('EISDIR');
    if (wantsFolder) throw fail('ENOTDIR');
    this.store.remove(place);
    this.journal.effect('delete', path, resolved);
  }

  rmdir(path: string): void {
    const fail = failure('rmdir', path);
    const { name, place, resolved } = this.#walk(path, 'name', fail);
    if (name === '.') throw fail('EINVAL');
    if (name === '/') throw fail('EBUSY');
    if (!place) throw fail('ENOENT');
    if (kindAt(place) !== 'dir') throw fail('ENOTDIR');
    if (name === '..' || namesIn(place).length > 0) throw fail('ENOTEMPTY');
    this.store.remove(place);
    this.journal.effect('delete', path, resolved);
  }

  rename(from: string, to: string): void {
    const fail = failure('rename', from, to);
    // Linux walks to both folders before it looks up either last name.
    const [source, target] = [from, to].map((path) => walk(this.tree, path, { last: 'name' }));
    const late = (path: string, found: unknown): boolean =>
      found === 'ENAMETOOLONG' && this.#onlyLastNameIsTooLong(path);
    if (typeof source === 'string' && !late(from, source)) throw fail(source);
    if (typeof target === 'string' && !late(to, target)) throw fail(target);
    if ([source, target].some((end) => typeof end === 'object' && !isRealName(end.name))) {
      throw fail('EBUSY');
    }
    if (typeof source !== 'object') throw fail('ENAMETOOLONG');
    if (!source.place) throw fail('ENOENT');
    if (typeof target !== 'object') throw fail('ENAMETOOLONG');
    const movesFolder = kindAt(source.place) === 'dir';
    if (isWithin(source.resolved, pathOf(target.folder))) throw fail('EINVAL');
    if (isWithin(target.resolved, pathOf(source.folder))) throw fail('ENOTEMPTY');
    if (!movesFolder && (source.wantsFolder || target.wantsFolder)) throw fail('ENOTDIR');
    if (source.place !== target.place) {
      if (target.place) {
        if (movesFolder !== (kindAt(target.place) === 'dir')) {
          throw fail(movesFolder ? 'ENOTDIR' : 'EISDIR');
        }
        if (namesIn(target.place).length > 0) throw fail('ENOTEMPTY');
        this.store.remove(target.place);
      }
      this.store.move(source.place, target.folder, target.name);
    }
    this.journal.effect('rename', from, source.resolved);
    this.journal.effect('rename', to, target.resolved);
  }

  readlink(path: string): string {
    const fail = failure('readlink', path);
    const { place } = this.#find(path, 'stay', fail);
    if (kindAt(place) !== 'symlink') throw fail('EINVAL');
    return place.node.symlink;
  }

  stat(path: string, syscall: 'stat' | 'lstat' | 'access' = 'stat'): Stat {
    const last = syscall === 'lstat' ? 'stay' : 'follow';
    const { place } = this.#find(path, last, failure(syscall, path));
    const { mode, ino, symlink } = place.node;
    const kind = kindAt(place);
    const size = { file: place.node.getSize(), dir: 4096, symlink: symlink?.length }[kind];
    return { kind, size, mode, ino };
  }

  /** `realpathSync.native`: links are followed before `..` is applied. */
  realpath(path: string): string {
    return this.#find(path, 'follow', failure('realpath', path)).resolved;
  }

  #walk(path: string, last: WalkOptions['last'], fail: Fail): Landing<Place> {
    const landing = walk(this.tree, path, { last });
    if (typeof landing === 'string') throw fail(landing);
    return landing;
  }

  #find(path: string, last: WalkOptions['last'], fail: Fail): Found {
    const landing = this.#walk(path, last, fail);
    if (!landing.place) throw fail('ENOENT');
    if (landing.wantsFolder && kindAt(landing.place) !== 'dir') throw fail('ENOTDIR');
    return landing as Found;
  }

  #openToWrite(path: string, mode: WriteMode, fail: Fail): Landing<Place> {
    const target = mode.mustExist
      ? this.#find(path, 'follow', fail)
      : this.#walk(path, mode.exclusive && !path.endsWith('/') ? 'name' : 'create', fail);
    if (target.place && mode.exclusive) throw fail('EEXIST');
    if (target.place && kindAt(target.place) === 'dir') throw fail('EISDIR');
    return target;
  }

  #put({ folder, name, place }: Landing<Place>, text: string, mode: WriteMode): void {
    if (!place) this.store.create(folder, name, text);
    else if (mode.append) this.store.appendText(place, text);
    else if (!mode.mustExist) this.store.replaceText(place, text);
    else this.store.replaceText(place, text + place.node.getString().slice(text.length));
  }

  #onlyLastNameIsTooLong(path: string): boolean {
    const trimmed = path.replace(/\/+$/, '');
    const folder = trimmed.slice(0, trimmed.length - baseName(trimmed).length);
    return typeof walk(this.tree, childPath(folder || '.', '.'), { last: 'name' }) !== 'string';
  }
}
