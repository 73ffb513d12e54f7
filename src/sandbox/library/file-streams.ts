/** Streams on files, for their common uses. There is no Readable or Writable to build on. */
import { builtIn, coded, files, later, need, realTimers } from './core.ts';
import { StringDecoder } from './string-decoder.ts';

export interface Handle {
  fd: number;
  close(): Promise<void>;
}

interface Options {
  flags?: string;
  mode?: number;
  encoding?: BufferEncoding;
  fd?: number | Handle;
  autoClose?: boolean;
  start?: number;
  end?: number;
  highWaterMark?: number;
  signal?: AbortSignal;
}

type Done = (error?: unknown) => void;

const { Buffer } = need('buffer');
const { events, abortError } = need('events');
const { open, close, read, write } = need('files').sync as Record<
  string,
  (...args: unknown[]) => number
>;
const USUAL_SIZE = 64 * 1024;

/** Its steps run one after another, each as file work does. One that fails destroys it. */
export class FileStream extends events {
  fd: number | null = null;
  destroyed = false;
  closed = false;
  errored: unknown = null;
  /** It has read or written everything. */
  isComplete = false;
  readonly #handle: Handle | undefined;

  constructor(
    readonly path: unknown,
    protected readonly options: Options,
    usualFlags: string,
  ) {
    super();
    const { fd, flags = usualFlags, mode, signal } = options;
    this.#handle = typeof fd === 'object' ? fd : undefined;
    this.fd = this.#handle?.fd ?? (fd as number | undefined) ?? null;
    if (this.fd === null) {
      files.pathOf(path);
      this.step(
        () => (
          (this.fd = open!(path, flags, mode)),
          () => (this.emit('open', this.fd), this.emit('ready'))
        ),
      );
    }
    if (signal?.aborted) this.destroy(abortError(signal));
    signal?.addEventListener('abort', () => this.destroy(abortError(signal)));
  }

  /** `work` gives what to tell the listeners, whose own errors are no fault of the stream's. */
  protected step(work: () => () => unknown, failed?: Done): void {
    realTimers.setImmediate(() => {
      let tell: () => unknown;
      try {
        if (this.destroyed)
          throw this.errored ?? coded('ERR_STREAM_DESTROYED', 'The stream was destroyed', Error);
        tell = work();
      } catch (error) {
        tell = () => (failed?.(error), this.destroy(error));
      }
      tell();
    });
  }

  protected complete(event: string): void {
    this.isComplete = true;
    this.emit(event);
    if (this.options.autoClose !== false) this.destroy();
  }

  /** With `autoClose` off it never closes, and is done when it is complete. */
  settled(): Promise<unknown> {
    const ends = this.options.autoClose === false ? ['end', 'finish'] : [];
    return new Promise((resolve) =>
      ['error', 'close', ...ends].forEach((name) => this.once(name, resolve)),
    );
  }

  destroy(error?: unknown): this {
    if (this.destroyed) return this;
    [this.destroyed, this.errored] = [true, error ?? null];
    const tell = (): void => {
      [this.fd, this.closed] = [null, true];
      if (error) this.emit('error', error);
      this.emit('close');
    };
    const closing = this.#handle?.close() ?? later(() => this.fd !== null && close!(this.fd));
    void closing.catch(() => {}).then(() => process.nextTick(tell));
    return this;
  }
}

export class ReadStream extends FileStream {
  bytesRead = 0;
  #decoder: StringDecoder | undefined;
  #isFlowing: boolean | undefined;
  #isReading = false;

  constructor(path: unknown, options: Options) {
    super(path, options, 'r');
    if (options.encoding) this.setEncoding(options.encoding);
  }

  override on(name: string, listener: (...args: never[]) => void): this {
    // It goes with `read`, which ends the run with its name.
    if (name === 'readable') (this as unknown as { read(): void }).read();
    if (name === 'data' && this.#isFlowing !== false) this.resume();
    return super.on(name, listener as () => void);
  }
  get readableEnded(): boolean {
    return this.isComplete;
  }
  get readable(): boolean {
    return !this.isComplete && !this.destroyed;
  }
  setEncoding(encoding: BufferEncoding): this {
    return ((this.#decoder = new StringDecoder(encoding)), this);
  }
  pause(): this {
    return ((this.#isFlowing = false), this);
  }
  resume(): this {
    this.#isFlowing = true;
    if (!this.#isReading && !this.isComplete) this.step(() => this.#readOn());
    return ((this.#isReading = true), this);
  }
  close(done?: Done): void {
    if (done) this.once('close', done);
    this.destroy();
  }
  pipe<Sink extends WriteStream>(sink: Sink, { end = true } = {}): Sink {
    this.on('data', (chunk: string) => sink.write(chunk));
    if (end && sink instanceof WriteStream) this.on('end', () => sink.end());
    return sink;
  }

  #readOn(): () => void {
    this.#isReading = false;
    if (!this.#isFlowing) return () => {};
    const { start, end = Infinity, highWaterMark = USUAL_SIZE } = this.options;
    const at = (start ?? 0) + this.bytesRead;
    const room = Buffer.alloc(Math.max(0, Math.min(highWaterMark, end + 1 - at)));
    const bytes = room.subarray(
      0,
      read!(this.fd, room, 0, room.length, start === undefined ? null : at),
    );
    this.bytesRead += bytes.length;
    const chunk = (bytes.length > 0 ? this.#decoder?.write(bytes) : this.#decoder?.end()) ?? bytes;
    return () => {
      if (chunk.length > 0) this.emit('data', chunk);
      if (bytes.length === 0) this.complete('end');
      else if (this.#isFlowing) this.resume();
    };
  }

  async *[Symbol.asyncIterator](): AsyncGenerator {
    if (this.errored) throw this.errored;
    try {
      for await (const [chunk] of this.closed
        ? []
        : events.on(this, 'data', { close: ['end', 'close'] })) {
        this.pause();
        yield chunk;
        this.resume();
      }
      if (!this.isComplete) throw prematureClose();
    } finally {
      if (!this.isComplete) this.destroy();
    }
  }
}

export class WriteStream extends FileStream {
  bytesWritten = 0;
  writableEnded = false;
  #waiting = 0;
  #needsDrain = false;

  get writableFinished(): boolean {
    return this.isComplete;
  }
  get writable(): boolean {
    return !this.writableEnded && !this.destroyed;
  }

  write(chunk: unknown, ...rest: unknown[]): boolean {
    const done = rest.find((each) => typeof each === 'function') as Done | undefined;
    const { start, encoding, highWaterMark = USUAL_SIZE } = this.options;
    const bytes = Buffer.from(
      files.dataOf(chunk, typeof rest[0] === 'string' ? rest[0] : encoding),
    );
    if (this.writableEnded) {
      const error = coded('ERR_STREAM_WRITE_AFTER_END', 'write after end', Error);
      if (done) process.nextTick(done, error);
      return (this.destroy(error), false);
    }
    this.step(() => {
      const position = start === undefined ? null : start + this.bytesWritten;
      this.bytesWritten += write!(this.fd, bytes, 0, bytes.length, position);
      this.#waiting -= bytes.length;
      const isDrained = this.#waiting === 0 && this.#needsDrain && !this.writableEnded;
      if (isDrained) this.#needsDrain = false;
      return () => (isDrained && this.emit('drain'), done?.(null));
    }, done);
    this.#waiting += bytes.length;
    this.#needsDrain ||= this.#waiting >= highWaterMark;
    return this.#waiting < highWaterMark;
  }

  end(...args: unknown[]): this {
    const done = (typeof args.at(-1) === 'function' ? args.pop() : undefined) as Done | undefined;
    if (args[0] !== undefined && args[0] !== null) this.write(args[0], args[1]);
    this.writableEnded = true;
    this.step(() => () => (done?.(null), this.isComplete || this.complete('finish')), done);
    return this;
  }

  close(done?: Done): void {
    if (done) this.once('close', done);
    this.end();
  }
}

export const prematureClose = (): Error =>
  coded('ERR_STREAM_PREMATURE_CLOSE', 'Premature close', Error);

builtIn('stream', FileStream.prototype);

const optionsOf = (given: unknown, fd?: Handle): Options =>
  ({ ...files.optionsOf(given as string), ...(fd && { fd }) }) as Options;

export const createReadStream = (path: unknown, given?: object, handle?: Handle): object =>
  new ReadStream(path, optionsOf(given, handle));

export const createWriteStream = (path: unknown, given?: object, handle?: Handle): object =>
  new WriteStream(path, optionsOf(given, handle), 'w');
