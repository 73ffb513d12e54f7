import type { Files } from '../core/files.ts';
import { workSchema, type Work } from './work.ts';

export type KeyValueStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Why work is not being kept, or that some could not be read. */
export type StorageProblem = 'blocked' | 'full' | 'unreadable' | 'later-version';

const MOST_REPLACED = 3;
const WORK = 'gatehouse:work:';
const UNREADABLE = 'gatehouse:unreadable:';

function parse(text: string): Work | 'unreadable' | 'later-version' {
  try {
    const json = JSON.parse(text) as { version: number };
    return json.version > 1 ? 'later-version' : (workSchema.safeParse(json).data ?? 'unreadable');
  } catch {
    return 'unreadable';
  }
}

/**
 * Saved work, one storage key for each step, so that tabs do not overwrite one another. Writes are
 * synchronous, so a reload in mid-typing loses nothing. What cannot be stored stays in memory.
 */
export class Progress {
  readonly #work = new Map<string, Work>();
  readonly #unsaved = new Map<string, StorageProblem>();
  /** Stored text that could not be read, by its storage key. It is never thrown away. */
  readonly unreadable = new Map<string, string>();
  #storage: KeyValueStore | null = null;
  #readProblem: StorageProblem | null = null;

  /** Merely looking at `localStorage` throws where it is blocked, hence the function. */
  constructor(
    openStorage: () => KeyValueStore,
    private readonly now: () => number = Date.now,
  ) {
    try {
      const storage = (this.#storage = openStorage());
      for (let index = 0; index < storage.length; index++) this.refresh(storage.key(index));
    } catch {
      this.#storage = null;
    }
  }

  get problem(): StorageProblem | null {
    return this.#storage ? (this.#unsaved.values().next().value ?? this.#readProblem) : 'blocked';
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  get(key: string): Work | undefined {
    return this.#work.get(key);
  }

  entries(): [string, Work][] {
    return [...this.#work];
  }

  /** Takes in what is now stored under a key, as after another tab wrote it. */
  refresh(storageKey: string | null): void {
    const text = storageKey && this.#storage?.getItem(storageKey);
    if (!storageKey || typeof text !== 'string') return;
    if (storageKey.startsWith(UNREADABLE)) this.unreadable.set(storageKey, text);
    if (!storageKey.startsWith(WORK)) return;
    const key = storageKey.slice(WORK.length);
    const work = parse(text);
    if (typeof work === 'string') {
      this.unreadable.set(storageKey, text);
      this.#readProblem = work;
    } else if (!this.#unsaved.has(key)) this.#work.set(key, work);
  }

  /** Changes some files of a piece of work, and leaves the rest as any tab last saved them. */
  saveFiles(key: string, files: Files, fields: Partial<Work> = {}): void {
    this.update(key, (work) => ({
      ...work,
      ...fields,
      files: { ...work.files, ...files },
      updatedAt: this.now(),
    }));
  }

  markPassed(key: string, files: Files): void {
    this.update(key, (work) => ({ ...work, passed: { files, updatedAt: this.now() } }));
  }

  /** Keeps the current files before they are replaced whole, so that a reload cannot lose them. */
  shelve(key: string): void {
    const { files = {}, updatedAt = 0, shelved = [] } = this.get(key) ?? {};
    if (Object.keys(files).length === 0) return;
    const others = shelved.filter(
      (other) => other.replaced && JSON.stringify(other.files) !== JSON.stringify(files),
    );
    const kept = [
      ...shelved.filter(({ replaced }) => !replaced),
      { files, updatedAt, replaced: true },
      ...others.slice(0, MOST_REPLACED - 1),
    ];
    this.update(key, (work) => ({ ...work, shelved: kept }));
  }

  discardShelved(key: string, index: number): void {
    this.update(key, (work) => ({ ...work, shelved: work.shelved?.toSpliced(index, 1) }));
  }

  remove(key: string): void {
    this.#work.delete(key);
    this.#unsaved.delete(key);
    this.#storage?.removeItem(WORK + key);
    this.#flush([]);
  }

  /** Swaps the current files with a shelved version. */
  unshelve(key: string, index: number): void {
    this.update(key, ({ shelved = [], ...work }) => ({
      ...work,
      files: shelved[index]!.files,
      updatedAt: this.now(),
      shelved: shelved.with(index, {
        ...shelved[index],
        files: work.files,
        updatedAt: work.updatedAt,
      }),
    }));
  }

  update(key: string, change: (work: Work) => Work): void {
    this.refresh(WORK + key);
    this.#work.set(key, change(this.#work.get(key) ?? { version: 1, files: {}, updatedAt: 0 }));
    this.#flush([key]);
  }

  /** Earlier failures are tried again too, since there may be room by now. */
  #flush(keys: string[]): void {
    for (const pending of new Set([...keys, ...this.#unsaved.keys()])) {
      const problem = this.#write(pending);
      if (problem) this.#unsaved.set(pending, problem);
      else this.#unsaved.delete(pending);
    }
  }

  #write(key: string): StorageProblem | null {
    if (!this.#storage) return 'blocked';
    const damaged = this.unreadable.get(WORK + key);
    if (damaged !== undefined && parse(damaged) === 'later-version') return 'later-version';
    try {
      if (damaged !== undefined) {
        const aside = `${UNREADABLE}${key}:${this.now()}`;
        this.#storage.setItem(aside, damaged);
        this.unreadable.set(aside, damaged).delete(WORK + key);
      }
      this.#storage.setItem(WORK + key, JSON.stringify(this.#work.get(key)));
      return null;
    } catch (error) {
      return /quota/i.test(String(error)) ? 'full' : 'blocked';
    }
  }
}
