import posix from 'path-browserify';
import { isWithin } from '../disk/paths.ts';
import { intercepted, type ShellDisk, type ShellWorld } from './shell-disk.ts';

/** What bash would do here is unknown, so this part of the command does not run. */
export class Unsupported extends Error {}

/** The disk's own refusal, which a program reports and outlives. */
export const codeOf = (error: unknown): string | undefined =>
  /^E[A-Z]+$/.exec(String((error as { code?: unknown })?.code))?.[0];

export interface Waiting {
  signal: AbortSignal;
  pause(ms: number): Promise<void>;
  /** Asked before each program starts. True ends the command. */
  isOverworked?(): boolean;
  /** Hears of each change to what is unsupported so far. */
  onUnsupported?(what: string | undefined): void;
}

export const OVER_LIMIT = 'more work or output than the limit';

const CHANGES_NOTHING = ['read', 'list', 'stat', 'readlink', 'locate'];

/** Where a path was heading. A walk gives up at a link into a missing folder, so this goes on by hand. */
function intended(disk: ShellDisk, path: string): string {
  const names = path.split('/').filter(Boolean);
  let place = '/';
  for (let links = 0; names.length > 0 && links < 40;) {
    const next = posix.join(place, names.shift()!);
    try {
      const target = disk.readlink(next);
      links++;
      names.unshift(...target.split('/').filter(Boolean));
      if (target.startsWith('/')) place = '/';
    } catch {
      place = next;
    }
  }
  return disk.locate(place);
}

/** One command line's run: its disk, its clock, and whatever it could not do as bash would. */
export class Session {
  readonly disk: ShellDisk;
  readonly signal: AbortSignal;
  /** Not the command's own failure: a limit, a kill or a fault. The interpreter would swallow it. */
  fatal: unknown;
  readonly #ender = new AbortController();
  readonly #gaps = new Set<string>();
  /** Places outside the project that were asked for and are not there. A real computer may have them. */
  readonly #absent = new Set<string>();
  /** So that a file which two layers open is one effect. */
  readonly #read = new Map<string, Uint8Array>();
  readonly #deadlines: { at: number; timer: AbortController }[] = [];
  #elapsed = 0;

  constructor(
    readonly world: ShellWorld,
    private readonly waiting: Waiting,
  ) {
    this.signal = AbortSignal.any([waiting.signal, this.#ender.signal]);
    const disk = intercepted(world.disk, (call, name, args) => this.#onDisk(call, name, args));
    this.disk = {
      ...disk,
      read: (path) => {
        if (!this.#read.has(path)) this.#read.set(path, disk.read(path));
        return this.#read.get(path)!;
      },
    };
  }

  get unsupported(): string | undefined {
    const absent = [...this.#absent].map((place) => `${place}, which this disk does not have`);
    return [...this.#gaps, ...absent].slice(0, 3).join('; ') || undefined;
  }

  /** Noted at once, so that no `|| true` or `2>/dev/null` can hide it. */
  lacks(what: string): Unsupported {
    this.#gaps.add(what.slice(0, 200));
    this.waiting.onUnsupported?.(this.unsupported);
    return new Unsupported(what);
  }

  /** Throws once the command has used up its time. */
  requireTime(): void {
    if (!this.waiting.isOverworked?.()) return;
    this.#ender.abort();
    throw this.lacks(OVER_LIMIT);
  }

  #end(fatal: unknown): void {
    this.fatal ??= fatal;
    this.#ender.abort();
  }

  async sleep(ms: number): Promise<void> {
    const until = Math.min(this.#elapsed + ms, ...this.#deadlines.map(({ at }) => at));
    // An abort is heard through the signal.
    await this.waiting.pause(until - this.#elapsed).catch(() => {});
    this.#elapsed = until;
    this.#read.clear();
    for (const { at, timer } of this.#deadlines) if (at <= until) timer.abort();
  }

  /** The signal aborts once the work has slept for this long. Nothing else takes time. */
  async within<Result>(ms: number, work: (up: AbortSignal) => Promise<Result>): Promise<Result> {
    const timer = new AbortController();
    this.#deadlines.push({ at: this.#elapsed + ms, timer });
    try {
      return await work(timer.signal);
    } finally {
      this.#deadlines.pop();
    }
  }

  #onDisk(call: () => unknown, name: keyof ShellDisk, args: unknown[]): unknown {
    this.signal.throwIfAborted();
    const { disk, root } = this.world;
    const paths = (name === 'symlink' ? args.slice(1) : args).filter(
      (arg) => typeof arg === 'string',
    );
    if (paths.some((path) => path.includes('\0'))) throw this.lacks('a path with a NUL byte');
    try {
      const result = call();
      if (CHANGES_NOTHING.includes(name)) return result;
      this.#read.clear();
      if (this.#absent.size > 0) for (const path of paths) this.#absent.delete(disk.locate(path));
      return result;
    } catch (error) {
      if (!codeOf(error)) this.#end(error);
      if (codeOf(error) === 'ENOENT')
        for (const place of paths.filter(Boolean).map((path) => intended(disk, path)))
          if (!isWithin(root, place)) this.#absent.add(place);
      throw error;
    } finally {
      this.waiting.onUnsupported?.(this.unsupported);
    }
  }
}
