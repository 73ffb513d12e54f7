import { canonical } from '../core/canonical.ts';
import type { Files } from '../core/files.ts';
import { contentsOf, keeping, merge, sameFiles } from './history.ts';
import { workSchema, type Work, type WorkVersion } from './work.ts';

export type KeyValueStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Why work is not being kept, or that some could not be read. */
export type StorageProblem = 'blocked' | 'full' | 'unreadable' | 'later-version';

/** What this tab last did to a piece of work other than type, and the way back. */
export interface Replacement {
  why: string;
  before: WorkVersion;
  kind: 'replace' | 'restore' | 'undo';
}

const UNTOUCHED: Work = { version: 1, files: {}, updatedAt: 0 };
const OTHER_TAB = 'Another tab changed this work at the same time.';
const MOST_TABS = 4;
const WORK = 'gatehouse:work:';
const UNREADABLE = 'gatehouse:unreadable:';
const PROBE = 'gatehouse:probe';

const problemOf = (error: unknown): StorageProblem =>
  /quota/i.test(String(error)) ? 'full' : 'blocked';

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
  readonly #replacements = new Map<string, Replacement>();
  /** By key, the stored text that this tab has already taken in. */
  readonly #known = new Map<string, string>();
  /** By key, this tab's last write, until another tab is seen to have built on it. */
  readonly #written = new Map<string, number>();
  readonly #tab = `t${Math.random().toString(36).slice(2, 8)}`;
  #writes = 0;
  /** Stored text that could not be read, by its storage key. It is never thrown away. */
  readonly unreadable = new Map<string, string>();
  #storage: KeyValueStore | null = null;
  #readProblem: StorageProblem | null = null;
  /** Why storage took nothing when it was last tried. */
  #refusal: StorageProblem | null = null;

  /** Merely looking at `localStorage` throws where it is blocked, hence the function. */
  constructor(
    openStorage: () => KeyValueStore,
    readonly now: () => number = Date.now,
  ) {
    try {
      const storage = (this.#storage = openStorage());
      for (let index = 0; index < storage.length; index++) this.refresh(storage.key(index));
    } catch {
      [this.#storage, this.#refusal] = [null, 'blocked'];
    }
  }

  get problem(): StorageProblem | null {
    return this.#unsaved.values().next().value ?? this.#refusal ?? this.#readProblem;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Finds out whether storage would take a write, before the page promises that it will. */
  probe(): void {
    if (!this.#storage) return;
    try {
      this.#storage.setItem(PROBE, ' '.repeat(1000));
      this.#storage.removeItem(PROBE);
      this.#refusal = null;
    } catch (error) {
      this.#refusal = problemOf(error);
    }
  }

  /** Its latest change is in memory only. */
  isUnsaved(key: string): boolean {
    return this.#unsaved.has(key);
  }

  lastReplacement(key: string): Replacement | undefined {
    return this.#replacements.get(key);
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
    if (text === this.#known.get(key)) return;
    this.#known.set(key, text);
    const work = parse(text);
    if (typeof work === 'string') {
      this.unreadable.set(storageKey, text);
      this.#readProblem = work;
    } else if ((work.writes?.[this.#tab] ?? 0) < (this.#written.get(key) ?? 0)) {
      // Storage has no locks, and the other tab wrote without having seen this one's change.
      this.#put(key, merge(this.#work.get(key)!, work, OTHER_TAB, this.now()), work.writes);
    } else {
      this.#written.delete(key);
      this.#work.set(key, work);
    }
  }

  /** Changes some files of a piece of work, and leaves the rest as any tab last saved them. */
  saveFiles(key: string, files: Files, fields: Partial<Work> = {}): void {
    const shown = this.get(key)?.files ?? {};
    const names = Object.keys(files);
    if (names.length > 0) this.#replacements.delete(key);
    this.update(key, (work) => {
      const next = {
        ...work,
        ...(names.length > 0 && { given: undefined }),
        ...fields,
        files: { ...work.files, ...files },
        updatedAt: this.now(),
      };
      const overUnseen = names.some((name) => work.files[name] !== shown[name]);
      return overUnseen
        ? keeping(next, [{ ...contentsOf(work), why: OTHER_TAB, keptAt: this.now() }])
        : next;
    });
  }

  markPassed(key: string, files: Files, basis?: string): void {
    this.update(key, (work) => ({ ...work, passed: { files, basis, updatedAt: this.now() } }));
  }

  /**
   * The work's files become exactly these, and what they replace is kept. `{}` means untouched.
   * `why` is a sentence for the person. `fields` are set in the same write: `given: false` says
   * that the new files still hold the person's own work. With `pin`, what they replace is kept longest.
   */
  replace(key: string, files: Files, why: string, fields: Partial<Work> = {}, pin?: true): void {
    this.#swapIn(key, { ...fields, files }, why, 'replace', pin);
  }

  /** Makes a version current again. The one that it displaces joins the history. */
  restore(key: string, version: WorkVersion): void {
    this.#swapIn(key, contentsOf(version), 'Another version was swapped in.', 'restore');
  }

  /** Takes back the last replacement. Taking back an undo makes the replacement again. */
  undo(key: string): void {
    const last = this.#replacements.get(key);
    if (!last) return;
    this.#replacements.delete(key);
    const isRedo = last.kind === 'undo';
    const why = isRedo ? 'The change was made again.' : 'The change was undone.';
    this.#swapIn(key, last.before, why, isRedo ? 'restore' : 'undo');
  }

  discard(key: string, version: WorkVersion): void {
    this.update(key, (work) => ({
      ...work,
      shelved: work.shelved?.filter((each) => !sameFiles(each, version)),
    }));
  }

  remove(key: string): void {
    for (const map of [this.#work, this.#unsaved, this.#replacements, this.#known, this.#written])
      map.delete(key);
    this.#storage?.removeItem(WORK + key);
    for (const pending of [...this.#unsaved.keys()]) this.#retry(pending);
    if (this.#refusal) this.probe();
  }

  /** A change that gives back the work it was handed writes nothing. */
  update(key: string, change: (work: Work) => Work): void {
    this.refresh(WORK + key);
    const work = this.#work.get(key) ?? UNTOUCHED;
    const next = change(work);
    if (next !== work) this.#put(key, next);
  }

  #swapIn(
    key: string,
    contents: Partial<Work> & { files: Files },
    why: string,
    kind: Replacement['kind'],
    pinned?: true,
  ): void {
    this.update(key, (work) => {
      const next = { ...work, ...contents, updatedAt: work.updatedAt };
      if (sameFiles(work, next)) return canonical(next) === canonical(work) ? work : next;
      const last = this.#replacements.get(key);
      const before = contentsOf(work);
      if (kind === 'replace') next.given = contents.given ?? true;
      // Trying one preset after another must leave Undo pointing at the user's own work.
      const isRun =
        kind === 'replace' && last?.kind === kind && work.given && next.given && !pinned;
      this.#replacements.set(key, { why, kind, before: isRun ? last.before : before });
      next.updatedAt = this.now();
      return keeping(next, [{ ...before, replaced: true, pinned, why, keptAt: next.updatedAt }]);
    });
  }

  #put(key: string, work: Work, alsoSeen?: Work['writes']): void {
    const others = Object.entries({ ...this.#work.get(key)?.writes, ...alsoSeen })
      .filter(([tab]) => tab !== this.#tab)
      .slice(1 - MOST_TABS);
    const writes = { ...Object.fromEntries(others), [this.#tab]: ++this.#writes };
    this.#written.set(key, this.#writes);
    this.#work.set(key, { ...work, writes });
    // There may be room for earlier failures by now. One refusal is enough to show that there is not.
    if (this.#save(key)) [...this.#unsaved.keys()].every((pending) => this.#retry(pending));
  }

  #retry(key: string): boolean {
    this.refresh(WORK + key);
    return this.#save(key);
  }

  /** What fails goes to the back of the queue, so that one large piece cannot hold up the rest. */
  #save(key: string): boolean {
    const problem = this.#write(key);
    this.#unsaved.delete(key);
    if (problem) this.#unsaved.set(key, problem);
    return !problem;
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
      const text = JSON.stringify(this.#work.get(key));
      this.#storage.setItem(WORK + key, text);
      this.#known.set(key, text);
      return (this.#refusal = null);
    } catch (error) {
      return problemOf(error);
    }
  }
}
