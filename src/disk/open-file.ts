import { systemError } from './errors.ts';
import { canRead, canWrite, FLAGS } from './flags.ts';
import { kindAt, pathOf, type Place, type Store } from './store.ts';

/** What a file descriptor stands for. Its effects land wherever the file is at the time. */
export class OpenFile {
  #position = 0;
  readonly #recorded = new Set<string>();

  constructor(
    private readonly store: Store,
    readonly place: Place,
    private readonly path: string,
    private readonly flags: number,
  ) {}

  /** With no `position`, it reads on from where it last stopped. */
  read(length = Infinity, position?: number): Uint8Array {
    if (!canRead(this.flags)) throw systemError('EBADF', 'read');
    if (kindAt(this.place) === 'dir') throw systemError('EISDIR', 'read');
    const { node } = this.place;
    const from = position ?? this.#position;
    const bytes = new Uint8Array(Math.max(0, Math.min(length, node.getSize() - from)));
    node.read(bytes, 0, bytes.length, from);
    if (position === undefined) this.#position += bytes.length;
    this.record('read');
    return bytes;
  }

  write(given: Uint8Array, position?: number): void {
    if (!canWrite(this.flags)) throw systemError('EBADF', 'write');
    const bytes = this.store.journal.landing?.(given) ?? given;
    const appends = this.flags & FLAGS.O_APPEND;
    const at = appends ? this.place.node.getSize() : (position ?? this.#position);
    if (bytes.length > 0) this.store.write(this.place, bytes, at);
    if (position === undefined) this.#position = at + bytes.length;
    this.record('write');
  }

  truncate(size: number): void {
    if (!canWrite(this.flags)) throw systemError('EINVAL', 'ftruncate');
    this.store.truncate(this.place, size);
    this.record('write');
  }

  /** Many small reads or writes in one turn are one effect. In a timed run, each write counts. */
  record(op: 'read' | 'write'): void {
    const { journal } = this.store;
    const resolved = pathOf(this.place);
    const key = `${journal.turn} ${op} ${resolved}`;
    const counts = op === 'write' && journal.stopwatch?.isOn;
    if (counts || !this.#recorded.has(key)) journal.effect(op, this.path, resolved);
    this.#recorded.add(key);
  }
}
