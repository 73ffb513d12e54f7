import { untrack } from 'svelte';
import { Progress, type StorageProblem } from '../../course/progress.ts';
import type { Work } from '../../course/work.ts';
import { Preference } from '../common/preference.svelte.ts';

/** Saved work, made reactive. Changes from other tabs arrive here too. */
class Saved {
  readonly #progress = new Progress(() => localStorage);
  #changes = $state(0);
  #askedToPersist = false;

  constructor() {
    addEventListener(
      'beforeunload',
      (event) => this.#progress.hasUnsaved && event.preventDefault(),
    );
    addEventListener('storage', ({ key }) => {
      this.#progress.refresh(key);
      this.#changes++;
    });
  }

  get progress(): Progress {
    void this.#changes;
    return this.#progress;
  }

  get problem(): StorageProblem | null {
    return this.progress.problem;
  }

  /** Whether the page may say that work is saved. A screen that says so calls `probe` first. */
  get isSaving(): boolean {
    return this.problem !== 'full' && this.problem !== 'blocked';
  }

  probe = (): void => {
    this.#progress.probe();
    untrack(() => this.#changes++);
  };

  get(key: string): Work | undefined {
    return this.progress.get(key);
  }

  change<Result>(work: (progress: Progress) => Result): Result {
    // Firefox puts this to the person, so it waits until there is something to keep.
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
    try {
      return work(this.#progress);
    } finally {
      this.#changes++;
    }
  }
}

export const saved = new Saved();

/** When the work was last exported, or the reminder to do so put off. */
export const exportedAt = new Preference('exported-at');

/** What goes on an answer and on an export. */
export const studentName = new Preference('student-name');

export async function downloadProgress(): Promise<void> {
  await (await import('../history/export-all.ts')).exportAll(saved.progress, studentName.value);
  exportedAt.value = String(Date.now());
}
