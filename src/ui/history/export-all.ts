import { exportProgress } from '../../course/progress-file.ts';
import type { Progress } from '../../course/progress.ts';
import { download } from '../common/download.ts';
import { readResults } from './result-store.ts';

/** Downloads everything that is saved, wherever in the browser it lies. */
export async function exportAll(progress: Progress): Promise<void> {
  download('gatehouse-progress.json', exportProgress(progress, await readResults()));
}
