import type { EntryKind } from '../../disk/entries.ts';
import type { StatFields } from '../disk-calls.ts';
import type { Given, Options } from './fs-arguments.ts';

export class Dirent {
  readonly #kind: EntryKind;
  constructor(
    kind: EntryKind,
    readonly name: string | Uint8Array,
    readonly parentPath: string,
    readonly path = parentPath,
  ) {
    this.#kind = kind;
  }
  isFile(): boolean {
    return this.#kind === 'file';
  }
  isDirectory(): boolean {
    return this.#kind === 'dir';
  }
  isSymbolicLink(): boolean {
    return this.#kind === 'symlink';
  }
}

const TYPE_BITS = 0o170000;

export class Stats {
  declare size: number;
  declare mode: number;
  declare ino: number;
  declare nlink: number;
  declare mtimeMs: number;

  // Destructuring an array is slow in QuickJS, and a gate looks at every name.
  constructor(fields: StatFields) {
    this.size = fields[0];
    this.mode = fields[1];
    this.ino = fields[2];
    this.nlink = fields[3];
    this.mtimeMs = fields[4];
  }
  isFile(): boolean {
    return (Number(this.mode) & TYPE_BITS) === 0o100000;
  }
  isDirectory(): boolean {
    return (Number(this.mode) & TYPE_BITS) === 0o40000;
  }
  isSymbolicLink(): boolean {
    return (Number(this.mode) & TYPE_BITS) === 0o120000;
  }
}

for (const other of ['isFIFO', 'isSocket', 'isBlockDevice', 'isCharacterDevice']) {
  for (const { prototype } of [Dirent, Stats])
    Object.defineProperty(prototype, other, {
      value: () => false,
      writable: true,
      configurable: true,
    });
}

const FIXED = { dev: 1, rdev: 0, uid: 0, gid: 0, blksize: 4096 };
Object.assign(Stats.prototype, FIXED);

// Minifying takes the names, which `console.log` shows.
for (const [value, kind] of Object.entries({ Dirent, Stats }))
  Object.defineProperty(kind, 'name', { value });

const define = (name: string, get: (this: Stats) => unknown): unknown =>
  Object.defineProperty(Stats.prototype, name, { get });

define('blocks', function () {
  return Math.ceil(Number(this.size) / 4096) * 8;
});

// A file has one time here: when it was last changed.
for (const time of ['atime', 'mtime', 'ctime', 'birthtime']) {
  define(time, function () {
    return new Date(Math.round(Number(this.mtimeMs)));
  });
  for (const unit of time === 'mtime' ? [] : ['Ms', 'Ns'])
    define(time + unit, function () {
      return Reflect.get(this, `mtime${unit}`) as unknown;
    });
}

export function statsOf(fields: StatFields, given: Given): Stats {
  const stats = new Stats(fields);
  if (!(given as Options)?.bigint) return stats;
  const numbers = Object.entries({ ...FIXED, ...stats, mtimeNs: stats.mtimeMs * 1e6 });
  return Object.assign(
    stats,
    Object.fromEntries(numbers.map(([name, value]) => [name, BigInt(Math.trunc(value as number))])),
  );
}
