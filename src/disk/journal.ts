import type { Stopwatch } from '../core/stopwatch.ts';
import { isFile, ROOT, type DiskImage, type DiskEntry } from './entries.ts';
import { LimitError } from './errors.ts';
import { parentPath } from './paths.ts';

export type EffectOp = 'read' | 'list' | 'write' | 'mkdir' | 'delete' | 'rename' | 'link';

/** Something that a call really did: `path` as asked, `resolved` where it landed. */
export interface Effect {
  step: number;
  op: EffectOp;
  path: string;
  resolved: string;
  /** In a timed run: milliseconds since it began. */
  at?: number;
  /** When the shell did it: which of the transcript's `commands`, from 0. */
  command?: number;
}

/** What a path holds from this turn on: a new entry, nothing, or more text at its end. */
export type Change =
  | { step: number; path: string; entry: DiskEntry | null }
  | { step: number; path: string; appended: string };

const MAX_RECORDS = 200_000;
const MAX_WRITTEN = 64 * 2 ** 20;

/** Records what happened on a disk. It lives outside the guest's memory, so it has quotas. */
export class Journal {
  /** The number of model calls so far; each record carries it as `step`. */
  turn = 0;
  effects: Effect[] = [];
  changes: Change[] = [];
  stopwatch: Stopwatch | undefined;
  /** Set while a kill may cut a write short: which of its bytes reach the file. */
  landing: ((bytes: Uint8Array) => Uint8Array) | undefined;
  #written = 0;

  effect(op: EffectOp, path: string, resolved: string): void {
    this.#charge(path.length);
    this.effects.push({ step: this.turn, op, path, resolved, ...this.stopwatch?.stamp() });
  }

  change(path: string, entry: DiskEntry | null): void {
    const contents = entry !== null && isFile(entry) ? entry : '';
    this.#charge(path.length + (typeof contents === 'string' ? contents : contents.base64).length);
    this.changes.push({ step: this.turn, path, entry });
  }

  append(path: string, appended: string): void {
    this.#charge(path.length + appended.length);
    this.changes.push({ step: this.turn, path, appended });
  }

  clear(): void {
    this.effects = [];
    this.changes = [];
    this.#written = 0;
  }

  #charge(characters: number): void {
    this.#written += characters;
    if (this.#written > MAX_WRITTEN) {
      throw new LimitError('The run wrote more than 64 MB to the disk in total, the limit.');
    }
    if (this.effects.length + this.changes.length >= MAX_RECORDS) {
      throw new LimitError('The run made more than 200,000 disk operations, the limit.');
    }
  }
}

/** Every entry of a disk once a turn has been acted on, implied folders included. */
export function entriesAfterTurn(
  start: DiskImage,
  changes: readonly Change[],
  turn: number,
): Map<string, DiskEntry> {
  // In the order that a disk would make them, which decides Windows' short names.
  const entries = new Map<string, DiskEntry>();
  for (const [path, entry] of Object.entries<DiskEntry>({ [ROOT]: { dir: true }, ...start })) {
    let folder = parentPath(path);
    for (; folder !== '/' && !entries.has(folder); folder = parentPath(folder)) {
      entries.set(folder, { dir: true });
    }
    entries.set(path, entry);
  }
  for (const change of changes) {
    if (change.step > turn) break;
    if ('appended' in change) {
      entries.set(change.path, `${entries.get(change.path) as string}${change.appended}`);
    } else if (change.entry === null) entries.delete(change.path);
    else entries.set(change.path, change.entry);
  }
  return entries;
}

/** Every entry of a disk before anything has run. */
export function entriesOf(disk: DiskImage): Map<string, DiskEntry> {
  return entriesAfterTurn(disk, [], 0);
}
