import { fileNameOf, tidyName } from '../../core/names.ts';
import { hasModelAnswers } from '../../course/model-answers.ts';
import { exportProgress } from '../../course/progress-file.ts';
import type { Progress } from '../../course/progress.ts';
import { download } from '../common/download.ts';
import { readResults } from './result-store.ts';

/** Downloads everything that is saved, wherever in the browser it lies. */
export async function exportAll(progress: Progress, name: string): Promise<void> {
  const student = tidyName(name);
  const text = exportProgress(progress, await readResults(), student);
  const warning = hasModelAnswers(progress) ? 'teacher-only' : undefined;
  download(fileNameOf([warning, student, 'gatehouse-progress'], 'json'), text);
}
