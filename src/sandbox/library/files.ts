/** The rest of `node:fs`, in each of its three forms. */
import { asClasses } from './shapes.ts';
import { copyLater, copySync } from './copy.ts';
import { callHost, coded, files, invalidArgument, later, ownPath, packageNamed } from './core.ts';
import {
  checkedMode,
  handleOn,
  millisecondsOf,
  onDescriptors,
  readLater,
  writeLater,
} from './descriptors.ts';

type Call = (...args: never[]) => unknown;
type Promised = (...args: never[]) => Promise<unknown>;

const { calls, change, flagsOf, modeOf, nameAs, pathOf, promised, readdir, withCallback } = files;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

export class Dir {
  #left: unknown[] | null;

  constructor(
    readonly path: string,
    entries: unknown[],
  ) {
    this.#left = entries;
  }

  get #open(): unknown[] {
    if (!this.#left) throw coded('ERR_DIR_CLOSED', 'Directory handle was closed', Error);
    return this.#left;
  }

  /** Last first. Node does not sort these, and code must not come to rely on an order. */
  readSync(): unknown {
    return this.#open.pop() ?? null;
  }
  closeSync(): void {
    this.#left = this.#open && null;
  }
  read(callback?: never): unknown {
    return inEitherForm(() => this.readSync(), callback);
  }
  close(callback?: never): unknown {
    return inEitherForm(() => this.closeSync(), callback);
  }
  async [Symbol.asyncDispose](): Promise<void> {
    this.#left = null;
  }
  [Symbol.asyncIterator](): AsyncGenerator {
    return this.entries();
  }
  async *entries(): AsyncGenerator {
    try {
      for (let entry = await this.read(); entry; entry = await this.read()) yield entry;
    } finally {
      this.#left = null;
    }
  }
}

asClasses({ Dir }, false);

const calledBack = (call: Promised): Call => withCallback(async (...args) => [await call(...args)]);

function inEitherForm(work: () => unknown, callback: never | undefined): unknown {
  return callback ? calledBack(() => later(work))(callback) : later(work);
}

/** Gives an error the name of the call that was made, in place of the one that it is built on. */
function named<Result>(syscall: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    const error = thrown as NodeJS.ErrnoException;
    if (error.syscall)
      Object.assign(error, {
        message: error.message.replace(`, ${error.syscall} `, `, ${syscall} `),
        syscall,
      });
    throw error;
  }
}

const open = (path: unknown, flags?: string | number, mode?: number): number =>
  change('open', pathOf(path), flagsOf(flags ?? 'r'), modeOf(mode, 0o666));

const onPaths = {
  open,
  cp: copySync,
  chmod: (path: unknown, mode: number): void => change('chmod', pathOf(path), checkedMode(mode)),
  utimes: (path: unknown, _read: unknown, changed: Date): void =>
    change('utimes', pathOf(path), millisecondsOf(changed)),
  truncate(path: unknown, size?: number): void {
    const fd = open(path, 'r+');
    try {
      onDescriptors.ftruncate(fd, size);
    } finally {
      onDescriptors.close(fd);
    }
  },
  mkdtemp(prefix: unknown, given?: string): unknown {
    const suffix = Array.from(
      callHost<Uint8Array>('library.random', new Uint8Array(6)),
      (byte) => LETTERS[byte % LETTERS.length],
    );
    const folder = pathOf(prefix, 'prefix') + suffix.join('');
    // Every machine has this folder, and few scenarios list it.
    const temporary = (packageNamed('os') as typeof import('node:os')).tmpdir();
    if (ownPath().dirname(folder) === temporary) calls.mkdir(temporary, { recursive: true });
    named('mkdtemp', () => calls.mkdir(folder, 0o700));
    return nameAs(folder, given);
  },
  opendir: (path: unknown, options?: object): Dir =>
    new Dir(
      pathOf(path),
      named('opendir', () => readdir(path, { ...options, withFileTypes: true }, false)),
    ),
};

/** `writeFile` and `appendFile`, with their data in an iterable. */
export async function writePieces(
  usualFlag: string,
  target: unknown,
  pieces: AsyncIterable<unknown> | null,
  given?: string,
): Promise<void> {
  if (!pieces || !(Symbol.iterator in pieces || Symbol.asyncIterator in pieces))
    throw invalidArgument('data', 'of type string, bytes or an iterable', pieces);
  const { flag, mode, encoding, signal } = files.optionsOf(given);
  const where = files.targetOf(target);
  const fd = await promised(() =>
    typeof where === 'number' ? where : open(where, flag || usualFlag, mode as number),
  )({ signal } as never);
  try {
    for await (const piece of pieces)
      await promised(calls.writeFile)(...([fd, piece, { encoding, signal }] as never[]));
  } finally {
    if (fd !== where) onDescriptors.close(fd);
  }
}

export const sync: Record<string, Call> = { ...onPaths, ...onDescriptors };

const plainly = Object.fromEntries(
  Object.entries(sync).map(([name, call]) => [name, promised(call)]),
);

export const promises: Record<string, Promised> = {
  ...plainly,
  open: async (...args) => handleOn((await plainly.open!(...args)) as number),
  cp: copyLater,
  read: readLater,
  write: writeLater,
};

export const callbacks: Record<string, Call> = {
  ...Object.fromEntries(
    Object.entries({ ...plainly, cp: copyLater }).map(([name, call]) => [name, calledBack(call)]),
  ),
  close: (fd: never, callback = (() => {}) as never) => calledBack(plainly.close!)(fd, callback),
  read: withCallback(async (fd, ...rest) => Object.values(await readLater(fd, ...rest))),
  write: withCallback(async (fd, data, ...rest) =>
    Object.values(await writeLater(fd, data, ...rest)),
  ),
};
