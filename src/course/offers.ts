/** Changes that a step's files have not had: from an earlier step that was mended, or new in the course's starter. */
import type { Step } from './course.ts';
import { handedOnBy, type LearnerCode } from './learner-code.ts';
import type { Work } from './work.ts';

export interface Offer {
  file: string;
  /** The earlier step that changed. For what the course's starter adds, this step itself. */
  from: Step;
  before: string;
  after: string;
}

type Seen = NonNullable<Work['seen']>;

function answerAt(code: LearnerCode, step: Step, file: string): string {
  return code.passing(step, file) ?? step.solution[file]!;
}

/** What the step's files are built on. For a step that is not begun, that is how things stand now. */
export function seenBy(code: LearnerCode, step: Step): Seen {
  const recorded = code.workOn(step)?.seen;
  if (code.isBegun(step) && recorded) return recorded;
  const carried = code.isBegun(step) ? {} : code.carried(step);
  return Object.fromEntries(
    handedOnBy(step).map((file) => {
      const writers = code.writersOf(file, step);
      const earlier = writers.map((from) => [from.id, answerAt(code, from, file)]);
      // A carried file lacks whatever the course has added since its own answer.
      const own = file in carried ? writers.at(-1)!.solution[file]! : code.courseStart(step)[file]!;
      const kept = own === code.courseStart(step)[file] ? [] : [[step.id, own]];
      return [file, Object.fromEntries([...earlier, ...kept])];
    }),
  );
}

export function offersTo(code: LearnerCode, step: Step): Offer[] {
  const seen = seenBy(code, step);
  const starterMatters = !code.workOn(step)?.passed;
  return handedOnBy(step).flatMap((file) =>
    [...code.writersOf(file, step), ...(starterMatters ? [step] : [])].flatMap((from) => {
      const before = seen[file]?.[from.id];
      const after = from === step ? code.courseStart(step)[file]! : answerAt(code, from, file);
      return before === undefined || before === after ? [] : [{ file, from, before, after }];
    }),
  );
}

/** What the step has seen, once this offer has been taken or declined. */
export function seenAfter(code: LearnerCode, step: Step, { file, from, after }: Offer): Seen {
  const seen = seenBy(code, step);
  return { ...seen, [file]: { ...seen[file], [from.id]: after } };
}
