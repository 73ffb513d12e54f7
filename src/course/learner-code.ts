/** Which files a learner has at each step: their own where they have passed one, and otherwise the course's. */
import { ANSWERS_FILE, parseAnswers, type Answers } from '../checks/answers.ts';
import { filterFiles, pickFiles, type Files } from '../core/files.ts';
import type { Course, CourseSummary, Step } from './course.ts';
import { workKey, type Work } from './work.ts';

export interface SavedWork {
  get(key: string): Work | undefined;
}

/** A step's own answers and scenario are no part of the program. */
export const isCode = (name: string): boolean => !name.endsWith('.json');

export function codeOnly(files: Files): Files {
  return filterFiles(files, isCode);
}

/** The files of this step that go on to later ones. */
export function handedOnBy({ edit, lends }: Pick<Step, 'edit' | 'lends'>): string[] {
  return edit.filter((name) => isCode(name) && !lends.includes(name));
}

/** The steps whose code can reach this one. */
export function stepsBefore<Each extends Pick<Step, 'agent'>>(steps: Each[], step: Each): Each[] {
  return steps.slice(0, steps.indexOf(step)).filter(({ agent }) => agent === step.agent);
}

/** A file that an earlier step had the learner write, as it reaches this one. */
export interface Inherited {
  /** The last step that wrote it. */
  from: Step;
  /** Their passing version. Undefined if they skipped that step, or passed with the course's answer. */
  text?: string;
  /**
   * `carried`: the step uses it. Otherwise it uses the course's, because there is `none` of theirs,
   * the step has `lent` one, or the learner has `borrowed` it.
   */
  use: 'carried' | 'none' | 'lent' | 'borrowed';
}

/** One learner's way through a course. It reads saved work afresh at each call. */
export class LearnerCode {
  constructor(
    readonly course: Course,
    private readonly agentFiles: Files,
    private readonly saved: SavedWork,
  ) {}

  workOn(step: Step): Work | undefined {
    return this.saved.get(workKey.step(this.course.id, step.id));
  }

  /** The steps that write a file, up to the one given. */
  writersOf(name: string, before?: Step): Step[] {
    const { steps } = this.course;
    return (before ? stepsBefore(steps, before) : steps).filter((step) =>
      handedOnBy(step).includes(name),
    );
  }

  passing(step: Step, name: string): string | undefined {
    return this.workOn(step)?.passed?.files[name];
  }

  /** What someone who skipped every earlier step would start from. */
  courseStart(step: Step): Files {
    return { ...this.agentFiles, ...step.starter };
  }

  inherited(step: Step): Map<string, Inherited> {
    const borrowed = this.workOn(step)?.borrowed ?? [];
    const found = new Map<string, Inherited>();
    for (const from of stepsBefore(this.course.steps, step)) {
      for (const name of handedOnBy(from)) {
        const passing = this.passing(from, name);
        const text = passing === from.solution[name] ? undefined : passing;
        const use = borrowed.includes(name) ? 'borrowed' : 'carried';
        found.set(name, {
          from,
          text,
          use: step.lends.includes(name) ? 'lent' : text === undefined ? 'none' : use,
        });
      }
    }
    return found;
  }

  carried(step: Step): Files {
    return Object.fromEntries(
      [...this.inherited(step)].flatMap(([name, { use, text }]) =>
        use === 'carried' ? [[name, text!]] : [],
      ),
    );
  }

  /** The step as it opens. */
  start(step: Step): Files {
    return { ...this.courseStart(step), ...this.carried(step) };
  }

  /** From its first edit on, a step's editable files are its own, and no longer follow earlier steps. */
  isBegun(step: Step): boolean {
    return Object.keys(codeOnly(pickFiles(this.workOn(step)?.files ?? {}, step.edit))).length > 0;
  }

  /** The whole program at a step, which Run, Check, tables and tabs all use. */
  files(step: Step): Files {
    return {
      ...this.start(step),
      // Release 1 saved only the files that were edited. The others were the course's.
      ...(this.isBegun(step) && pickFiles(this.courseStart(step), step.edit)),
      ...pickFiles(this.workOn(step)?.files ?? {}, step.edit),
    };
  }

  answers(): Answers {
    return Object.assign(
      {},
      ...this.course.steps.map((step) => parseAnswers(this.workOn(step)?.files[ANSWERS_FILE])),
    ) as Answers;
  }
}

/** A pass under checks that the teacher has since changed does not count, though its files are still carried on. */
export function isPassed(course: CourseSummary, stepId: string, saved: SavedWork): boolean {
  const passed = saved.get(workKey.step(course.id, stepId))?.passed;
  if (!passed?.basis) return !!passed;
  return passed.basis === course.steps.find(({ id }) => id === stepId)?.basis;
}
