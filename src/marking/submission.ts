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
  /** Where else the very same thing came from. */
  alsoFrom?: string[];
  contents: Contents;
}

/** Moodle gives each student a folder such as `Ana Pérez_4711_assignsubmission_file`. */
const MOODLE = /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_/;

function nameFrom(path: string): string {
  const inner = path.replace(/^[^/]*\.zip\//i, '');
  return MOODLE.exec(inner)?.[1] ?? inner.replace(/\.\w{1,6}$/, '');
}

export function submissionOf(from: string, contents: Contents, given = ''): Submission {
  const name = tidyName(given);
  const student = name || tidyName(nameFrom(from));
  // Its number tells two students of one name apart, even when they wrote the same.
  const id = scenarioId([student, contents, MOODLE.exec(from)?.[2]]);
  return { id, student, isUnnamed: !name, from, contents };
}

/** The first of two that are the same. It remembers the second, which could be a namesake's. */
export function withDuplicate(first: Submission, { from }: Submission): Submission {
  const { alsoFrom = [] } = first;
  return [first.from, ...alsoFrom].includes(from)
    ? first
    : { ...first, alsoFrom: [...alsoFrom, from] };
}
