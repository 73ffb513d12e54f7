/** What the guest's own modules lack, and the smallest packages. The guest asks here before it gives up. */
import { ERRORS } from '../../disk/errors.ts';
import { consoleMembers } from './console.ts';
import { builtIn, missing, need, packageNamed as anyPackage, system, unavailable } from './core.ts';
import { performanceMembers } from './performance.ts';
import { outputMembers, processMembers } from './process.ts';

const errno = Object.fromEntries(Object.entries(ERRORS).map(([code, [number]]) => [code, number]));

const MEMBERS: Record<string, object> = {
  console: consoleMembers,
  process: processMembers,
  'process.stdout': outputMembers,
  path: {
    get win32() {
      return need('win32').win32;
    },
  },
  performance: performanceMembers,
  fs: {
    ...{ F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 },
    createReadStream: (path: unknown, options?: object) =>
      need('streams').createReadStream(path, options),
    createWriteStream: (path: unknown, options?: object) =>
      need('streams').createWriteStream(path, options),
  },
  os: {
    platform: () => system.platform,
    type: () => ({ linux: 'Linux', darwin: 'Darwin', win32: 'Windows_NT' })[system.platform],
    arch: () => 'x64',
    endianness: () => 'LE',
    hostname: () => 'sandbox',
    availableParallelism: () => 1,
    constants: builtIn('os.constants', {
      errno: builtIn('os.constants.errno', errno),
      signals: builtIn('os.constants.signals', { SIGHUP: 1, SIGINT: 2, SIGKILL: 9, SIGTERM: 15 }),
    }),
  },
};

export function memberOf(owner: string, key: string, own: object): unknown {
  const more = MEMBERS[owner] ?? {};
  if (Object.hasOwn(more, key)) return Reflect.get(more, key);
  // Code often tests for a name that Node lacks too, such as `process.browser`.
  if (owner === 'process') return undefined;
  return missing(`${owner}.${key}`, [own, more].flatMap(Object.keys).join(', '));
}

const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const isIPv4 = (text: string): boolean => new RegExp(`^(${OCTET}\\.){3}${OCTET}$`).test(text);

function isIPv6(text: string): boolean {
  const address = /^([\da-f:.]+)(%[\da-z.:-]+)?$/i.exec(text)?.[1];
  return !!address && URL.canParse(`http://[${address}]`);
}

const createRequire =
  () =>
  (name: string): unknown =>
    name.startsWith('.') ? unavailable('Loading a file with createRequire') : anyPackage(name);

const PACKAGES: Record<string, () => object> = {
  constants: () => ({ ...(anyPackage('fs') as { constants: object }).constants, ...errno }),
  module: () => ({ createRequire }),
  net: () => ({
    isIPv4,
    isIPv6,
    isIP: (text: string) => (isIPv4(text) ? 4 : isIPv6(text) ? 6 : 0),
  }),
  readline: () => ({ createInterface: need('streams').createInterface }),
  'readline/promises': () => ({ createInterface: need('streams').createInterface }),
  stream: () => ({ promises: packageNamed('stream/promises') }),
  'stream/promises': () => ({
    pipeline: need('streams').pipeline,
    finished: need('streams').finished,
  }),
  string_decoder: () => ({ StringDecoder: need('streams').StringDecoder }),
  tty: () => ({ isatty: () => false }),
};
const made: Record<string, object> = {};

export const packageNamed = (name: string): object =>
  (made[name] ??= builtIn(name, PACKAGES[name]!()));

export async function fromAsync(
  items: AsyncIterable<unknown> | ArrayLike<unknown>,
  map: (item: unknown, index: number) => unknown = (item) => item,
): Promise<unknown[]> {
  const all: unknown[] = [];
  const isIterable = Symbol.asyncIterator in Object(items) || Symbol.iterator in Object(items);
  const source = isIterable
    ? (items as AsyncIterable<unknown>)
    : Array.from(items as ArrayLike<unknown>);
  for await (const item of source) all.push(await map(item, all.length));
  return all;
}

/** The source of a `for await`, which tells its loop how to wait for it to close: see compile/for-await.ts. */
export function closes(
  loop: { threw?: boolean; closed?(): unknown },
  source: AsyncIterable<unknown> | undefined,
): unknown {
  const iterator = source?.[Symbol.asyncIterator]?.();
  if (!iterator) return source;
  const watched = {
    next: () => iterator.next(),
    return() {
      const closing = Promise.resolve(iterator.return?.());
      // The loop's own error comes first.
      loop.closed = () => (loop.threw ? closing.catch(() => {}) : closing);
      return closing;
    },
  };
  return { [Symbol.asyncIterator]: () => watched };
}
