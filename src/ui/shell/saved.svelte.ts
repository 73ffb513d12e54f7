import { Progress, type StorageProblem } from '../../course/progress.ts';
import type { Work } from '../../course/work.ts';
import { download } from '../common/download.ts';

/** Saved work, made reactive. Changes from other tabs arrive here too. */
class Saved {
  readonly #progress = new Progress(() => localStorage);
  #changes = $state(0);

  constructor() {
    addEventListener(
      'beforeunload',
      (event) => this.#progress.hasUnsaved && event.preventDefault(),
    );
    addEventListener('storage', ({ key }) => this.change((progress) => progress.refresh(key)));
  }

  get progress(): Progress {
    void this.#changes;
    return this.#progress;
  }

  get problem(): StorageProblem | null {
    return this.progress.problem;
  }

  get(key: string): Work | undefined {
    return this.progress.get(key);
  }

  change<Result>(work: (progress: Progress) => Result): Result {
    try {
      return work(this.#progress);
    } finally {
      this.#changes++;
    }
  }
}

export const saved = new Saved();

export async function downloadProgress(): Promise<void> {
  const { exportProgress } = await import('../../course/progress-file.ts');
  download('gatehouse-progress.json', exportProgress(saved.progress));
}
