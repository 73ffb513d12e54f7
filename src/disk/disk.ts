import posix from 'path-browserify';
import { bytesOf, fileOf, lossyText } from './contents.ts';
import { ROOT, type DiskImage, type EntryKind } from './entries.ts';
import {
  onEverySystem,
  rejectNulBytes,
  systemError,
  type DiskError,
  type ErrorCode,
} from './errors.ts';
import { canWrite, FLAGS, REPLACE } from './flags.ts';
import type { Journal } from './journal.ts';
import { OpenFile } from './open-file.ts';
import { baseName, childPath, isWithin } from './paths.ts';
import { spelled, spellingOf, type Platform, type SpelledTree } from './platform.ts';
import { bytesIn, hasName, kindAt, namesIn, pathOf, Store, type Place } from './store.ts';
import { isLongerThan, walk, type Landing, type WalkOptions } from './walk.ts';

export interface Stat {
  kind: EntryKind;
  size: number;
  mode: number;
  ino: number;
  nlink: number;
  mtimeMs: number;
}

type Fail = (code: ErrorCode) => DiskError;
type Found = Landing<Place> & { place: Place };

const UMASK = 0o022;

const isRealName = (name: string): boolean => name !== '.' && name !== '..' && name !== '/';

export function failure(syscall: string, path: string, dest?: string): Fail {
  rejectNulBytes(path, dest ?? '');
  return (code) => systemError(code, syscall, path, dest);
}

/**
 * An in-memory disk whose calls succeed and fail as Linux's do, and record their effects. It takes
 * names as its platform does. `diskFor` also gives it that platform's own ways.
 */
export class Disk {
  readonly store: Store;
  readonly journal: Journal;
  readonly tree: SpelledTree<Place>;

  constructor(
    image: DiskImage,
    readonly platform: Platform = 'linux',
  ) {
    this.store = new Store({ [ROOT]: { dir: true }, ...image });
    this.journal = this.store.journal;
    const tree: SpelledTree<Place> = {
      root: this.store.root,
      cwd: ROOT,
      child: (folder, name) => folder.children.get(name),
      parent: (place) => place.parent ?? place,
      kind: kindAt,
      linkTarget: (link) => link.node.symlink,
    };
    this.tree = spelled(tree, platform, namesIn);
  }

  /** A resolved place, as this system's code writes it. */
  native(place: string): string {
    return spellingOf(this.platform).native(place);
  }

  /** The path that Node hands to the system, with `/` between its names. */
  tidied(path: string): string {
    return path;
  }

  /** Node's `path.join`, for a folder that is there. */
  join(folder: string, below: string): string {
    return posix.join(folder, below);
  }

  open(path: string, flags: number, mode = 0o666): OpenFile {
    return this.#open(path, flags, mode, new Uint8Array());
  }

  readFile(path: string): string {
    return lossyText(this.open(path, FLAGS.O_RDONLY).read());
  }

  writeFile(path: string, data: string | Uint8Array, flags = REPLACE, mode = 0o666): void {
    const bytes = typeof data === 'string' ? bytesOf(data) : data;
    // The journal gets one change for a whole new text, not an empty file and then an addition.
    const isWhole = flags === REPLACE;
    const file = this.#open(path, flags, mode, isWhole ? bytes : new Uint8Array());
    if (!isWhole) file.write(bytes);
  }

  copyFile(from: string, to: string, exclusive = false): void {
    const fail = failure('copyfile', from, to);
    const source = this.#find(from, 'follow', fail);
    const flags = REPLACE | (exclusive ? FLAGS.O_EXCL : 0);
    this.#landToOpen(to, flags, fail);
    if (kindAt(source.place) === 'dir') {
      // libuv has emptied the target by now, and removes it when the copy fails.
      this.writeFile(to, '');
      this.unlink(to);
      throw fail('EISDIR');
    }
    this.journal.effect('read', from, source.resolved);
    this.#open(to, flags, 0, bytesIn(source.place)).place.node.chmod(source.place.node.mode);
  }

  readdir(path: string): { name: string; kind: EntryKind }[] {
    const fail = failure('scandir', path);
    const { place, resolved } = this.#find(path, 'follow', fail);
    if (kindAt(place) !== 'dir') throw onEverySystem(fail('ENOTDIR'));
    this.journal.effect('list', path, resolved);
    return namesIn(place)
      .sort()
      .map((name) => ({ name, kind: kindAt(place.children.get(name)!) }));
  }

  mkdir(path: string, mode = 0o777): void {
    const fail = failure('mkdir', path);
    const { folder, name, place, resolved } = this.#walk(path, 'name', fail);
    if (place) throw fail('EEXIST');
    this.store.create(folder, name, { dir: true }).node.chmod(mode & ~UMASK);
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
    if (target.place && target.place !== source.place) {
      if (movesFolder !== (kindAt(target.place) === 'dir')) {
        throw fail(movesFolder ? 'ENOTDIR' : 'EISDIR');
      }
      if (namesIn(target.place).length > 0) throw fail('ENOTEMPTY');
    }
    this.moveOver(source.place, target, from, to);
  }

  /** The end of a rename that is allowed. What it replaces leaves its spelling behind. */
  protected moveOver(source: Place, target: Landing<Place>, from: string, to: string): void {
    const was = pathOf(source);
    const isItself = target.place === source;
    if (target.place && !isItself) this.store.remove(target.place);
    // A rename onto itself can change the case.
    const name = isItself ? target.written : target.name;
    if (!isItself || name !== source.name) this.store.move(source, target.folder, name);
    this.journal.effect('rename', from, was);
    this.journal.effect('rename', to, pathOf(source));
  }

  readlink(path: string): string {
    const fail = failure('readlink', path);
    const { place } = this.#find(path, 'stay', fail);
    if (kindAt(place) !== 'symlink') throw fail('EINVAL');
    return this.tree.linkTarget(place);
  }

  stat(path: string, syscall: 'stat' | 'lstat' | 'access' = 'stat'): Stat {
    const last = syscall === 'lstat' ? 'stay' : 'follow';
    return this.statOf(this.#find(path, last, failure(syscall, path)).place);
  }

  statOf(place: Place): Stat {
    const { node } = place;
    const kind = kindAt(place);
    const isLink = kind === 'symlink';
    return {
      kind,
      size: isLink ? bytesOf(node.symlink).length : kind === 'dir' ? 4096 : node.getSize(),
      mode: isLink ? node.mode | 0o777 : node.mode,
      ino: node.ino,
      nlink: hasName(place) ? node.nlink : 0,
      mtimeMs: this.store.modified(place),
    };
  }

  /** Where a file's mode or time is about to be set, which counts as a write to it. */
  toAlter(path: string, syscall: 'chmod' | 'utime'): Place {
    const { place, resolved } = this.#find(path, 'follow', failure(syscall, path));
    this.journal.effect('write', path, resolved);
    return place;
  }

  /** `realpathSync.native`: links are followed before `..` is applied. */
  realpath(path: string): string {
    return this.native(this.#find(path, 'follow', failure('realpath', path)).resolved);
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

  #landToOpen(path: string, flags: number, fail: Fail): Landing<Place> {
    const creates = flags & FLAGS.O_CREAT;
    if (creates && flags & FLAGS.O_DIRECTORY) throw fail('EINVAL');
    const stays = flags & FLAGS.O_NOFOLLOW || (creates && flags & FLAGS.O_EXCL);
    const landing = creates
      ? this.#walk(path, stays && !path.endsWith('/') ? 'name' : 'create', fail)
      : this.#find(path, stays ? 'stay' : 'follow', fail);
    if (!landing.place) return landing;
    const kind = kindAt(landing.place);
    if (creates && flags & FLAGS.O_EXCL) throw fail('EEXIST');
    if (kind !== 'dir' && flags & FLAGS.O_DIRECTORY) throw fail('ENOTDIR');
    if (kind === 'symlink') throw fail('ELOOP');
    if (kind === 'dir' && (creates || canWrite(flags) || flags & FLAGS.O_TRUNC))
      throw fail('EISDIR');
    return landing;
  }

  /** `contents` is what the file holds if this creates or empties it. */
  #open(path: string, flags: number, mode: number, contents: Uint8Array): OpenFile {
    const { folder, name, place } = this.#landToOpen(path, flags, failure('open', path));
    const start = this.journal.landing?.(contents) ?? contents;
    const file = new OpenFile(
      this.store,
      place ?? this.store.create(folder, name, fileOf(start)),
      path,
      flags,
    );
    if (!place) file.place.node.chmod(mode & ~UMASK);
    else if (flags & FLAGS.O_TRUNC) this.store.replace(place, start);
    if (!place || flags & FLAGS.O_TRUNC) file.record('write');
    return file;
  }

  #onlyLastNameIsTooLong(path: string): boolean {
    const trimmed = path.replace(/\/+$/, '');
    const folder = trimmed.slice(0, trimmed.length - baseName(trimmed).length);
    return typeof walk(this.tree, childPath(folder || '.', '.'), { last: 'name' }) !== 'string';
  }
}
