import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isBelow } from './real-case.ts';

const READS = 'read readv readFile createReadStream readdir opendir copyFile cp'.split(' ');
const CHANGES = `writeFile appendFile createWriteStream truncate mkdir mkdtemp rm rmdir unlink
  chmod chown lchown utimes lutimes open rename link`.split(/\s+/);
const CHANGES_SECOND = 'rename link symlink copyFile cp'.split(' ');

const pathIn = (value: unknown): string | undefined => {
  if (value instanceof URL) return fileURLToPath(value);
  return typeof value === 'string' || Buffer.isBuffer(value) ? String(value) : undefined;
};

const placeOf = (file: string): string =>
  fs.existsSync(file) ? fs.realpathSync.native(file) : path.resolve(file);

const opensToWrite = (flags: unknown): boolean =>
  typeof flags === 'number'
    ? (flags & (fs.constants.O_WRONLY | fs.constants.O_RDWR | fs.constants.O_CREAT)) !== 0
    : typeof flags === 'string' && /[wa+]/.test(flags);

/** Notes what node:fs is asked to read, and stops it from changing anything outside one folder. */
export class Watch {
  reads: string[] = [];
  /** To open a file is not yet to read it. */
  opened: string[] = [];
  stopped: string[] = [];
  readonly #undo: (() => void)[] = [];

  constructor(readonly folder: string) {
    for (const name of new Set([...READS, ...CHANGES, ...CHANGES_SECOND])) {
      this.#wrap(fs, name, name);
      this.#wrap(fs, `${name}Sync`, name);
      this.#wrap(fs.promises, name, name);
    }
    syncBuiltinESMExports();
  }

  end(): void {
    for (const undo of this.#undo) undo();
    syncBuiltinESMExports();
  }

  #wrap(owner: object, key: string, name: string): void {
    const original: unknown = Reflect.get(owner, key);
    if (typeof original !== 'function') return;
    Reflect.set(owner, key, (...args: unknown[]) => {
      const [first, second] = [pathIn(args[0]), CHANGES_SECOND.includes(name) && pathIn(args[1])];
      const changes = name === 'open' ? opensToWrite(args[1]) : CHANGES.includes(name);
      for (const place of [changes && first, second]) {
        if (!place || isBelow(this.folder, path.resolve(place))) continue;
        this.stopped.push(path.resolve(place));
        throw new Error(`The test lets nothing change outside its folder: ${place}`);
      }
      // A read by descriptor is taken to be of the file that was last opened.
      if (READS.includes(name))
        this.reads.push(...(first ? [placeOf(first)] : this.opened.slice(-1)));
      if (name === 'open' && first && !changes) this.opened.push(placeOf(first));
      return original.apply(owner, args);
    });
    this.#undo.push(() => Reflect.set(owner, key, original));
  }
}

/** All that lies in a folder, and the folder. No link is followed. */
function placesIn(folder: string): string[] {
  const inner = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const place = path.join(folder, entry.name);
    return entry.isDirectory() ? placesIn(place) : [place];
  });
  return [folder, ...inner];
}

/** Gives a function that lists the places in a folder that have been made, changed or removed since. */
export function changesFrom(folder: string): () => string[] {
  const before = placesIn(folder);
  for (const place of before) fs.lutimesSync(place, 0, 0);
  return () => {
    const changed = [...new Set([...before, ...placesIn(folder)])].filter(
      (place) => fs.lstatSync(place, { throwIfNoEntry: false })?.mtimeMs !== 0,
    );
    const isOldFolder = (place: string): boolean =>
      before.includes(place) && !!fs.lstatSync(place, { throwIfNoEntry: false })?.isDirectory();
    // A folder's time moves when something in it comes or goes.
    return changed.flatMap((place) => {
      if (!isOldFolder(place)) return [place];
      const isExplained = changed.some(
        (other) => path.dirname(other) === place && !isOldFolder(other),
      );
      return isExplained ? [] : [path.join(place, '(made, then removed)')];
    });
  };
}
