import type { Progress } from './progress.ts';

/** Whether an export would hold a model answer: in a draft, its history, or a file that was opened. */
export function hasModelAnswers(progress: Pick<Progress, 'entries'>): boolean {
  return progress
    .entries()
    .flatMap(([, { files, shelved = [], source = '' }]) => [
      source,
      ...[files, ...shelved.map((version) => version.files)].flatMap(Object.values<string>),
    ])
    .some((text) => text.includes('"modelAnswer"'));
}
