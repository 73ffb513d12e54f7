// The part of Node that the sandbox has. The editor completes from this, so it lists nothing more.

type Encoding = 'utf8' | 'utf-8' | 'latin1' | 'ascii' | 'base64' | 'hex';
type WriteOptions = Encoding | { encoding?: Encoding; flag?: string; mode?: number };

interface Buffer extends Uint8Array {
  toString(encoding?: Encoding): string;
}
declare const Buffer: {
  from(data: string | ArrayLike<number>, encoding?: Encoding): Buffer;
  byteLength(text: string): number;
  isBuffer(value: unknown): value is Buffer;
};

declare namespace NodeJS {
  interface ErrnoException extends Error {
    code?: string;
    errno?: number;
    syscall?: string;
    path?: string;
  }
}

declare const process: { cwd(): string; platform: string; env: Record<string, string | undefined> };
declare const console: Record<
  'log' | 'info' | 'debug' | 'warn' | 'error',
  (...values: unknown[]) => void
>;
/** A deep copy. */
declare function structuredClone<Value>(value: Value): Value;
/** Timers fire in order, but take no real time. */
declare function setTimeout(work: (...args: never[]) => void, delay?: number): number;
declare function clearTimeout(id: number): void;
declare function queueMicrotask(work: () => void): void;

declare module 'node:fs' {
  interface Kinded {
    isFile(): boolean;
    isDirectory(): boolean;
    isSymbolicLink(): boolean;
  }
  export interface Stats extends Kinded {
    size: number;
    mode: number;
    ino: number;
    dev: number;
    nlink: number;
  }
  export interface Dirent extends Kinded {
    name: string;
    parentPath: string;
  }
  export const constants: Record<'F_OK' | 'R_OK' | 'W_OK' | 'X_OK' | 'COPYFILE_EXCL', number>;
  export const promises: typeof import('node:fs/promises');
  /** Reads a whole file. */
  export function readFileSync(
    path: string,
    options: Encoding | { encoding: Encoding; flag?: string },
  ): string;
  export function readFileSync(path: string): Buffer;
  /** Creates or replaces a file. It follows links, even dangling ones. */
  export function writeFileSync(path: string, data: string | Buffer, options?: WriteOptions): void;
  /** Adds to the end of a file, creating it if need be. */
  export function appendFileSync(path: string, data: string | Buffer, options?: WriteOptions): void;
  /** Lists a folder. */
  export function readdirSync(
    path: string,
    options: { withFileTypes: true; recursive?: boolean },
  ): Dirent[];
  export function readdirSync(
    path: string,
    options?: Encoding | { recursive?: boolean; encoding?: Encoding },
  ): string[];
  /** Makes a folder; with `recursive`, its parents too. */
  export function mkdirSync(
    path: string,
    options?: { recursive?: boolean; mode?: number },
  ): string | undefined;
  /** Removes a file or a link; with `recursive`, a folder. */
  export function rmSync(path: string, options?: { recursive?: boolean; force?: boolean }): void;
  /** Removes an empty folder. */
  export function rmdirSync(path: string): void;
  /** Removes a file, or a link itself. */
  export function unlinkSync(path: string): void;
  /** Moves a file, a folder, or a link itself. */
  export function renameSync(from: string, to: string): void;
  /** Copies a file. */
  export function copyFileSync(from: string, to: string, mode?: number): void;
  /** Makes a link at `path` that points to `target`. */
  export function symlinkSync(target: string, path: string, type?: string): void;
  /** A link's target, as written. */
  export function readlinkSync(path: string, encoding?: Encoding): string;
  /** Describes what a path leads to, following links. */
  export function statSync(path: string): Stats;
  export function statSync(path: string, options: { throwIfNoEntry?: boolean }): Stats | undefined;
  /** Describes a path. A link in last place is not followed. */
  export function lstatSync(path: string): Stats;
  export function lstatSync(path: string, options: { throwIfNoEntry?: boolean }): Stats | undefined;
  /** Fails unless the path leads to something. */
  export function accessSync(path: string, mode?: number): void;
  /** Whether a path leads to something. False for a dangling link. */
  export function existsSync(path: string): boolean;
  /** Drops `..` from the text, then follows links. Throws if the path does not exist. */
  export function realpathSync(path: string): string;
  export namespace realpathSync {
    /** Follows links before `..`, as the kernel does. Throws if the path does not exist. */
    function native(path: string): string;
  }
}

declare module 'node:fs/promises' {
  import type { Dirent, Stats } from 'node:fs';
  export { constants } from 'node:fs';
  /** Reads a whole file. */
  export function readFile(
    path: string,
    options: Encoding | { encoding: Encoding; flag?: string },
  ): Promise<string>;
  export function readFile(path: string): Promise<Buffer>;
  /** Creates or replaces a file. It follows links, even dangling ones. */
  export function writeFile(
    path: string,
    data: string | Buffer,
    options?: WriteOptions,
  ): Promise<void>;
  /** Adds to the end of a file, creating it if need be. */
  export function appendFile(
    path: string,
    data: string | Buffer,
    options?: WriteOptions,
  ): Promise<void>;
  /** Lists a folder. */
  export function readdir(
    path: string,
    options: { withFileTypes: true; recursive?: boolean },
  ): Promise<Dirent[]>;
  export function readdir(
    path: string,
    options?: Encoding | { recursive?: boolean; encoding?: Encoding },
  ): Promise<string[]>;
  /** Makes a folder; with `recursive`, its parents too. */
  export function mkdir(
    path: string,
    options?: { recursive?: boolean; mode?: number },
  ): Promise<string | undefined>;
  /** Removes a file or a link; with `recursive`, a folder. */
  export function rm(
    path: string,
    options?: { recursive?: boolean; force?: boolean },
  ): Promise<void>;
  /** Removes an empty folder. */
  export function rmdir(path: string): Promise<void>;
  /** Removes a file, or a link itself. */
  export function unlink(path: string): Promise<void>;
  /** Moves a file, a folder, or a link itself. */
  export function rename(from: string, to: string): Promise<void>;
  /** Copies a file. */
  export function copyFile(from: string, to: string, mode?: number): Promise<void>;
  /** Makes a link at `path` that points to `target`. */
  export function symlink(target: string, path: string, type?: string): Promise<void>;
  /** A link's target, as written. */
  export function readlink(path: string, encoding?: Encoding): Promise<string>;
  /** Describes what a path leads to, following links. */
  export function stat(path: string): Promise<Stats>;
  /** Describes a path. A link in last place is not followed. */
  export function lstat(path: string): Promise<Stats>;
  /** Fails unless the path leads to something. */
  export function access(path: string, mode?: number): Promise<void>;
  /** Follows links before `..`, as the kernel does. Rejects if the path does not exist. */
  export function realpath(path: string): Promise<string>;
}

declare module 'node:path' {
  export interface ParsedPath {
    root: string;
    dir: string;
    base: string;
    ext: string;
    name: string;
  }
  export const sep: string;
  export const delimiter: string;
  export const posix: typeof import('node:path');
  /** Makes a path absolute and drops `..`, by text alone. An absolute part discards those before it. */
  export function resolve(...parts: string[]): string;
  /** Joins parts and drops `..`, by text alone. An absolute part is just another part. */
  export function join(...parts: string[]): string;
  /** Drops `.`, `..` and doubled slashes, by text alone. */
  export function normalize(path: string): string;
  /** The way from one path to another. It starts with the name `..` when `to` lies outside `from`. */
  export function relative(from: string, to: string): string;
  export function isAbsolute(path: string): boolean;
  export function dirname(path: string): string;
  export function basename(path: string, suffix?: string): string;
  export function extname(path: string): string;
  export function parse(path: string): ParsedPath;
  export function format(parts: Partial<ParsedPath>): string;
}

declare module 'node:assert' {
  type Note = string | Error;
  function assert(value: unknown, note?: Note): asserts value;
  namespace assert {
    class AssertionError extends Error {}
    const strict: typeof assert;
    function ok(value: unknown, note?: Note): asserts value;
    function fail(note?: Note): never;
    function equal(actual: unknown, expected: unknown, note?: Note): void;
    function notEqual(actual: unknown, expected: unknown, note?: Note): void;
    function strictEqual(actual: unknown, expected: unknown, note?: Note): void;
    function notStrictEqual(actual: unknown, expected: unknown, note?: Note): void;
    function deepEqual(actual: unknown, expected: unknown, note?: Note): void;
    function notDeepEqual(actual: unknown, expected: unknown, note?: Note): void;
    function deepStrictEqual(actual: unknown, expected: unknown, note?: Note): void;
    function notDeepStrictEqual(actual: unknown, expected: unknown, note?: Note): void;
    function match(text: string, pattern: RegExp, note?: Note): void;
    function doesNotMatch(text: string, pattern: RegExp, note?: Note): void;
    function throws(work: () => unknown, expected?: unknown, note?: Note): void;
    function doesNotThrow(work: () => unknown): void;
    function rejects(work: unknown, expected?: unknown, note?: Note): Promise<void>;
    function doesNotReject(work: unknown): Promise<void>;
    function ifError(value: unknown): void;
  }
  export = assert;
}

declare module 'node:assert/strict' {
  import assert = require('node:assert');
  export = assert;
}

declare module 'node:os' {
  export const EOL: string;
  export function homedir(): string;
  export function tmpdir(): string;
  export function platform(): string;
}

interface ImportMeta {
  url: string;
  dirname: string;
  filename: string;
}

declare module 'node:url' {
  export function fileURLToPath(url: string): string;
}

declare module 'node:process' {
  export = process;
}

declare module 'fs' {
  import module = require('node:fs');
  export = module;
}
declare module 'fs/promises' {
  import module = require('node:fs/promises');
  export = module;
}
declare module 'path' {
  import module = require('node:path');
  export = module;
}
declare module 'assert' {
  import module = require('node:assert');
  export = module;
}
declare module 'assert/strict' {
  import module = require('node:assert/strict');
  export = module;
}
declare module 'os' {
  import module = require('node:os');
  export = module;
}
declare module 'process' {
  import module = require('node:process');
  export = module;
}
