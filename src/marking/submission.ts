/** One thing that was handed in, as it was read. It does not yet know what it will be marked against. */
import { tidyName } from '../core/names.ts';
import { scenarioId } from '../course/exercise.ts';
import type { Work } from '../course/work.ts';
import type { Scenario } from '../scenario/scenario.ts';

export type Contents =
  | { scenario: Scenario }
  /** A progress file's. */
  | { work: Record<string, Work> }
  /** Why it could not be read. */
  | { problem: string };

export interface Submission {
  /** The same for the same student and contents. */
  id: string;
  student: string;
  /** It gave no name, so `student` comes from `from`. */
  isUnnamed: boolean;
  /** A file's path, or which pasted link it was. */
  from: string;
  contents: Contents;
}

/** Moodle gives each student a folder such as `Ana Pérez_4711_assignsubmission_file`. */
const MOODLE = /(?:^|\/)([^/]+?)_\d+_assignsubmission_/;

function nameFrom(path: string): string {
  const inner = path.replace(/^[^/]*\.zip\//i, '');
  return MOODLE.exec(inner)?.[1] ?? inner.replace(/\.\w{1,6}$/, '');
}

export function submissionOf(from: string, contents: Contents, given = ''): Submission {
  const name = tidyName(given);
  const student = name || tidyName(nameFrom(from));
  return { id: scenarioId([student, contents]), student, isUnnamed: !name, from, contents };
}
