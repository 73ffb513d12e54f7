import { Disk, failure, type Stat } from './disk.ts';
import type { DiskImage, EntryKind } from './entries.ts';
import { FLAGS } from './flags.ts';
import type { OpenFile } from './open-file.ts';
import { isWithin } from './paths.ts';
import { kindAt, namesIn, pathOf, type Place } from './store.ts';
import { walk, type Landing } from './walk.ts';
import {
  absoluteAsWritten,
  resolveAsWritten,
  volumeOf,
  windowsPlace,
  withoutStream,
} from './windows.ts';

const isStream = (name: string): boolean => withoutStream(name) !== name;

/**
 * Where Windows acts differently from Linux. other-errors.ts has where it only fails differently.
 * A named stream is stored beside its file, as `a.txt:hidden`, and no listing shows it.
 */
export class WindowsDisk extends Disk {
  constructor(image: DiskImage) {
    super(image, 'windows');
  }

  override tidied(path: string): string {
    if (this.tree.parse!(path, this.tree.cwd) === '') throw failure('mkdir', path)('ENOENT');
    return absoluteAsWritten(path, this.tree.cwd).replaceAll('\\', '/');
  }

  override join(folder: string, below: string): string {
    return this.native(`${this.tidied(folder)}/${below}`);
  }

  override open(path: string, flags: number, mode?: number): OpenFile {
    const isFolder = this.#kindAt(path) === 'dir';
    // A folder opens unless it would have to be replaced. Using it is what fails.
    const file = super.open(
      path,
      isFolder && !(flags & (FLAGS.O_TRUNC | FLAGS.O_EXCL)) ? 0 : flags & ~FLAGS.O_NOFOLLOW,
      mode,
    );
    this.#giveStreamItsFile(path);
    return file;
  }

  override writeFile(path: string, data: string | Uint8Array, flags?: number, mode?: number): void {
    if (flags && this.#kindAt(path) === 'dir')
      return this.open(path, flags).write(new Uint8Array());
    super.writeFile(path, data, flags, mode);
    this.#giveStreamItsFile(path);
  }

  override copyFile(from: string, to: string, exclusive?: boolean): void {
    const fail = failure('copyfile', from, to);
    if (this.#kindAt(from) === 'dir') throw fail('EPERM');
    const source = this.#at(from, 'follow')?.place;
    if (source && source === this.#at(to, 'follow')?.place && !exclusive) return;
    super.copyFile(from, to, exclusive);
    this.#giveStreamItsFile(to);
  }

  /** Other drives and streams have a colon in their names. */
  override readdir(path: string): { name: string; kind: EntryKind }[] {
    return super.readdir(path).filter(({ name }) => !name.includes(':'));
  }

  override mkdir(path: string, mode?: number): void {
    const place = windowsPlace(path, this.tree.cwd);
    if (path && (place === null || isStream(place))) throw failure('mkdir', path)('EINVAL');
    super.mkdir(path, mode);
  }

  /** The store keeps a target in a scenario's notation. */
  override symlink(target: string, path: string): void {
    const isAbsolute = /^([a-z]:)?[\\/]/i.test(target);
    const place = isAbsolute && windowsPlace(target, this.tree.cwd);
    super.symlink(place || target.replaceAll('\\', '/'), path);
  }

  override unlink(path: string): void {
    this.#takingStreams(path, () => super.unlink(path));
  }

  override rmdir(path: string): void {
    const { place, resolved = '' } = this.#at(path) ?? {};
    if (resolved === (volumeOf(resolved) || '/')) throw failure('rmdir', path)('EPERM');
    // A link to a folder counts as one.
    if (place && kindAt(place) === 'symlink' && this.#kindAt(path) === 'dir') this.unlink(path);
    else this.#takingStreams(path, () => super.rmdir(path));
  }

  override rename(from: string, to: string): void {
    const fail = failure('rename', from, to);
    const [source, target] = [this.#at(from), this.#at(to)];
    if (!source?.place || !target || isStream(source.name) || isStream(target.name))
      throw fail('ENOENT');
    if (volumeOf(source.resolved) !== volumeOf(target.resolved)) throw fail('EXDEV');
    if (source.resolved === (volumeOf(source.resolved) || '/')) throw fail('EPERM');
    const replaces = target.place && target.place !== source.place;
    // A file gives way even to a folder, but a folder to nothing.
    if (replaces && kindAt(target.place!) === 'dir') throw fail('EPERM');
    if (isWithin(source.resolved, pathOf(target.folder))) throw fail('EINVAL');
    for (const old of replaces ? this.#streamsOf(target) : []) this.store.remove(old);
    const streams = this.#streamsOf(source);
    this.moveOver(source.place, target, from, to);
    for (const stream of streams) {
      const name = source.place.name + stream.name.slice(source.name.length);
      this.store.move(stream, target.folder, name);
    }
  }

  override statOf(place: Place): Stat {
    const stat = super.statOf(place);
    const mode = (stat.mode & ~0o777) | (stat.mode & 0o200 ? 0o666 : 0o444);
    return { ...stat, mode, ...(stat.kind === 'dir' && { size: 0, nlink: 1 }) };
  }

  /** `realpathSync`, which follows links but leaves every other spelling as it was asked. */
  realpathAsAsked(path: string): string {
    failure('lstat', path);
    let { root, names } = resolveAsWritten(path, this.native(this.tree.cwd));
    // After `\\?\UNC\`, the root goes on for two more names.
    if (/^\\\\[?.]\\UNC\\/i.test(root)) root += `${names.splice(0, 2).join('\\')}\\`;
    this.stat(root, 'lstat');
    for (let done = 0; done < names.length; done++) {
      const folder = root + names.slice(0, done).join('\\');
      const next = root + names.slice(0, done + 1).join('\\');
      if (this.stat(next, 'lstat').kind !== 'symlink') continue;
      this.stat(next);
      const rest = names.slice(done + 1);
      ({ root, names } = resolveAsWritten(this.readlink(next), folder));
      names.push(...rest);
      done = -1;
    }
    return root + names.join('\\');
  }

  #at(path: string, last: 'name' | 'follow' = 'name'): Landing<Place> | undefined {
    const landing = walk(this.tree, path, { last });
    return typeof landing === 'string' ? undefined : landing;
  }

  #kindAt(path: string): EntryKind | undefined {
    const place = this.#at(path, 'follow')?.place;
    return place && kindAt(place);
  }

  #streamsOf({ folder, name }: Landing<Place>): Place[] {
    return namesIn(folder)
      .filter((other) => other.startsWith(`${name}:`) && isStream(other))
      .map((other) => folder.children.get(other)!);
  }

  #takingStreams(path: string, remove: () => void): void {
    const landing = this.#at(path);
    remove();
    for (const stream of this.#streamsOf(landing!)) this.store.remove(stream);
  }

  #giveStreamItsFile(path: string): void {
    const { folder, name } = this.#at(path, 'follow')!;
    const file = withoutStream(name);
    if (file !== name && !folder.children.has(file)) this.store.create(folder, file, '');
  }
}
