/** Finds out, by trying the course's files in their place, whether code from earlier steps is why a check failed. */
import type { Failure } from '../checks/failure.ts';
import { filterFiles, pickFiles, type Files } from '../core/files.ts';
import type { Step } from './course.ts';
import type { LearnerCode } from './learner-code.ts';

/** Runs the check that failed, on the same inputs. Undefined if it now passes. */
export type Retry = (files: Files) => Promise<Failure | undefined>;

/** The carried files that are at fault; none if the fault is in this step's own work. */
export async function blameFor(
  failure: Failure,
  code: LearnerCode,
  step: Step,
  retry: Retry,
): Promise<string[]> {
  const [files, course, carried] = [code.files(step), code.courseStart(step), code.carried(step)];
  const passesWithout = async (names: string[]): Promise<boolean> =>
    !(await retry({ ...files, ...pickFiles(course, names) }));

  const beside = Object.keys(carried).filter((name) => !step.edit.includes(name));
  if (beside.length > 0 && (await passesWithout(beside))) {
    for (const name of beside.length > 1 ? beside : [])
      if (await passesWithout([name])) return [name];
    return beside;
  }

  // A file that is being edited: it went wrong in just this way before, where the course's does not.
  const begunOn = filterFiles(carried, (name) => step.edit.includes(name));
  for (const [name, text] of Object.entries(begunOn)) {
    const before = await retry({ ...files, [name]: text });
    const isSame = before?.expected === failure.expected && before.actual === failure.actual;
    if (isSame && (await passesWithout([name]))) return [name];
  }
  return [];
}
