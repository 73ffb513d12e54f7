import { ANSWERS_FILE, parseAnswers, type Answers } from '../checks/answers.ts';
import { filterFiles, pickFiles, type Files } from '../core/files.ts';
import type { Course, CourseSummary, Step } from './course.ts';
import { workKey, type Work } from './work.ts';

export interface SavedWork {
  get(key: string): Work | undefined;
}

/** A step's own answers and scenario are no part of the program. */
export function codeOnly(files: Files): Files {
  return filterFiles(files, (name) => !name.endsWith('.json'));
}

/** A step's files, as the learner has them now. */
export function stepFiles(course: Course, step: Step, saved: SavedWork): Files {
  return {
    ...step.starter,
    ...pickFiles(saved.get(workKey.step(course.id, step.id))?.files ?? {}, step.edit),
  };
}

export interface PassingCode {
  files: Files;
  /** Files that the course goes on to change in a step that has not been passed. */
  unfinished: string[];
}

/** The learner's latest passing version of each file, from these steps. */
export function passingCode(
  course: Course,
  saved: SavedWork,
  steps: Step[] = course.steps,
): PassingCode {
  const files: Files = {};
  const unfinished = new Set<string>();
  for (const step of steps) {
    const passed = saved.get(workKey.step(course.id, step.id))?.passed?.files ?? {};
    for (const name of step.edit.filter((file) => !file.endsWith('.json'))) {
      if (Object.hasOwn(passed, name)) {
        files[name] = passed[name]!;
        unfinished.delete(name);
      } else if (name in files) unfinished.add(name);
    }
  }
  return { files, unfinished: [...unfinished] };
}

/** A step's code, with the learner's own answers to earlier steps in place of the reference ones. */
export function currentCode(course: Course, step: Step, saved: SavedWork): Files {
  const earlier = course.steps.slice(0, course.steps.indexOf(step));
  const here = stepFiles(course, step, saved);
  const carried = Object.entries(passingCode(course, saved, earlier).files).filter(([name]) => {
    // Only a file that nothing has changed since, or it might not fit the rest.
    const last = earlier.findLast(({ edit }) => edit.includes(name))!;
    const untouched =
      !Object.hasOwn(step.starter, name) || step.starter[name] === last.solution[name];
    return (
      untouched && !step.edit.includes(name) && saved.get(workKey.step(course.id, last.id))?.passed
    );
  });
  return codeOnly({ ...here, ...Object.fromEntries(carried) });
}

export function courseAnswers(course: Course, saved: SavedWork): Answers {
  return Object.assign(
    {},
    ...course.steps.map((step) => parseAnswers(stepFiles(course, step, saved)[ANSWERS_FILE])),
  ) as Answers;
}

export function isPassed(course: CourseSummary, stepId: string, saved: SavedWork): boolean {
  return saved.get(workKey.step(course.id, stepId))?.passed !== undefined;
}
