/** URL and URLSearchParams. The host's own do the parsing. */
import {
  builtIn,
  callHost,
  coded,
  invalidArgument,
  need,
  onWindows,
  posix,
  system,
} from './core.ts';
import type { UrlParts } from './host/url.ts';
import { asClasses, INSPECT, lacks, type Inspect } from './shapes.ts';

type Pair = [string, string];

/** For the parameters that belong to a URL: how to read its query, and how to replace it. */
const owners = new WeakMap<URLSearchParams, { get(): string; set(query: string): void }>();

export class URLSearchParams {
  #own: Pair[];

  constructor(start: unknown = '') {
    const pairs =
      typeof start !== 'object' || start === null
        ? callHost<Pair[]>('library.parseQuery', String(start))
        : Symbol.iterator in start
          ? [...(start as Iterable<Pair>)]
          : Object.entries(start);
    this.#own = pairs.map(([name, value]) => [String(name), String(value)]);
  }

  get #pairs(): Pair[] {
    const owner = owners.get(this);
    return owner ? callHost('library.parseQuery', owner.get()) : this.#own;
  }
  set #pairs(pairs: Pair[]) {
    this.#own = pairs;
    owners.get(this)?.set(callHost('library.formatQuery', pairs));
  }

  get size(): number {
    return this.#pairs.length;
  }
  getAll(name: unknown): string[] {
    return this.#pairs.filter(([key]) => key === String(name)).map(([, value]) => value);
  }
  get(name: unknown): string | null {
    return this.getAll(name)[0] ?? null;
  }
  has(name: unknown, value?: unknown): boolean {
    return this.getAll(name).some((each) => value === undefined || each === String(value));
  }
  append(name: unknown, value: unknown): void {
    this.#pairs = [...this.#pairs, [String(name), String(value)]];
  }
  delete(name: unknown, value?: unknown): void {
    this.#pairs = this.#pairs.filter(
      ([key, each]) => key !== String(name) || (value !== undefined && each !== String(value)),
    );
  }
  set(name: unknown, value: unknown): void {
    const at = this.#pairs.findIndex(([key]) => key === String(name));
    const others = this.#pairs.filter(([key]) => key !== String(name));
    this.#pairs = others.toSpliced(at < 0 ? others.length : at, 0, [String(name), String(value)]);
  }
  sort(): void {
    this.#pairs = this.#pairs.toSorted(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0));
  }
  entries(): Iterable<Pair> {
    return this.#pairs.map((pair): Pair => [...pair]).values();
  }
  keys(): Iterable<string> {
    return this.#pairs.map(([name]) => name).values();
  }
  values(): Iterable<string> {
    return this.#pairs.map(([, value]) => value).values();
  }
  forEach(visit: (value: string, name: string, all: this) => void): void {
    for (const [name, value] of this.#pairs) visit(value, name, this);
  }
  [Symbol.iterator](): Iterable<Pair> {
    return this.entries();
  }
  toString(): string {
    return callHost('library.formatQuery', this.#pairs);
  }
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    const pairs = this.#pairs.map((pair) =>
      pair.map((text) => inspect(text, options)).join(' => '),
    );
    return `URLSearchParams {${pairs.length > 0 ? ` ${pairs.join(', ')} ` : ''}}`;
  }
}

function parse(text: unknown, base?: unknown, changes: Partial<UrlParts> = {}): UrlParts | null {
  return callHost('library.url', String(text), base === undefined ? null : String(base), changes);
}

function parseValid(text: unknown, base?: unknown): UrlParts {
  const parts = parse(text, base);
  if (!parts) throw Object.assign(coded('ERR_INVALID_URL', 'Invalid URL'), { input: String(text) });
  return parts;
}

export class URL {
  declare href: string;
  declare protocol: string;
  declare hostname: string;
  declare pathname: string;
  declare search: string;
  #parts: UrlParts;
  readonly #query = new URLSearchParams();

  static {
    for (const part of Object.keys(parseValid('file:///')) as (keyof UrlParts)[]) {
      Object.defineProperty(this.prototype, part, {
        enumerable: true,
        get(this: URL) {
          return this.#parts[part];
        },
        set(this: URL, value: unknown) {
          this.#parts =
            part === 'href'
              ? parseValid(value)
              : parse(this.href, undefined, { [part]: String(value) })!;
        },
      });
    }
  }

  static canParse(text: unknown, base?: unknown): boolean {
    return parse(text, base) !== null;
  }
  static parse(text: unknown, base?: unknown): URL | null {
    return URL.canParse(text, base) ? new URL(text, base) : null;
  }

  constructor(text: unknown, base?: unknown) {
    this.#parts = parseValid(text, base);
    owners.set(this.#query, { get: () => this.search, set: (query) => (this.search = query) });
  }

  get searchParams(): URLSearchParams {
    return this.#query;
  }
  toString(): string {
    return this.href;
  }
  toJSON(): string {
    return this.href;
  }
  [INSPECT](_depth: number, options: object, inspect: Inspect): string {
    const { hash, ...parts } = this.#parts;
    return `URL ${inspect({ ...parts, searchParams: this.#query, hash }, options)}`;
  }
}

asClasses({ URL, URLSearchParams });
lacks('URL', URL, 'createObjectURL revokeObjectURL');

function windowsPathOf(host: string, pathname: string): string {
  if (/%(2f|5c)/i.test(pathname))
    throw coded(
      'ERR_INVALID_FILE_URL_PATH',
      'File URL path must not include encoded \\ or / characters',
    );
  const path = decodeURIComponent(pathname.replaceAll('/', '\\'));
  if (host) return `\\\\${host}${path}`;
  if (/^.[a-z]:/i.test(path)) return path.slice(1);
  throw coded('ERR_INVALID_FILE_URL_PATH', 'File URL path must be absolute');
}

type OnSystem = { windows?: boolean };

function fileURLToPath(given: string | { href: string }, options?: OnSystem): string {
  if (typeof given !== 'string' && !given?.href)
    throw invalidArgument('path', 'of type string or an instance of URL', given);
  const { protocol, hostname, pathname } = new URL(typeof given === 'string' ? given : given.href);
  if (protocol !== 'file:') throw coded('ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
  if (options?.windows ?? onWindows()) return windowsPathOf(hostname, pathname);
  if (hostname)
    throw coded(
      'ERR_INVALID_FILE_URL_HOST',
      `File URL host must be "localhost" or empty on ${system.platform}`,
    );
  if (/%2f/i.test(pathname))
    throw coded('ERR_INVALID_FILE_URL_PATH', 'File URL path must not include encoded / characters');
  return decodeURIComponent(pathname);
}

function pathToFileURL(file: string, options?: OnSystem): URL {
  const path = (options?.windows ?? onWindows()) ? need('win32').win32 : posix;
  const slashed = (text: string): string => text.replaceAll(path.sep, '/');
  // After file://, a share gives its server, and a drive needs a slash.
  const resolved = slashed(path.resolve(file))
    .replace(/^(?=\w:)/, '/')
    .replace(/^\/\/(\?\/UNC\/)?/, '');
  const whole = slashed(file).endsWith('/') && !resolved.endsWith('/') ? `${resolved}/` : resolved;
  const escape = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return new URL(`file://${whole.replace(/[%\\\n\r\t #?[\]^|~]/g, escape)}`);
}

export const url = builtIn('url', { URL, URLSearchParams, fileURLToPath, pathToFileURL });
