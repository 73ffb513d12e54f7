/** A student's work on an assignment, as the one scenario that they send back. */
import { canonical } from '../core/canonical.ts';
import { pickFiles } from '../core/files.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Assignment } from './assignment-course.ts';
import {
  filesOf,
  inheritedBy,
  laidSteps,
  programAt,
  withoutModelAnswers,
  type StepAnswers,
} from './assignment.ts';
import { LearnerCode, type SavedWork } from './learner-code.ts';

type Standing = 'passed' | 'begun' | 'not begun';

/** As the student's saved work has it. */
export function standings({ scenario, course }: Assignment, saved: SavedWork): Standing[] {
  const code = new LearnerCode(course, {}, saved);
  return course.steps.map((step, index) => {
    const { files = {}, passed } = code.workOn(step) ?? {};
    const now = canonical(pickFiles(code.files(step), step.edit));
    if (passed) return canonical(passed.files) === now ? 'passed' : 'begun';
    const isBegun = Object.keys(files).length > 0 || scenario.steps![index]!.answer;
    return isBegun ? 'begun' : 'not begun';
  });
}

export function handIn(assignment: Assignment, saved: SavedWork, student: string): Scenario {
  const { scenario, course, agents } = assignment;
  const code = new LearnerCode(course, {}, saved);
  const standing = standings(assignment, saved);
  const steps = laidSteps(scenario).map((step, index) => filesOf(step, agents[index]!));
  const answers: StepAnswers = [];
  for (const [index, step] of course.steps.entries()) {
    if (standing[index] === 'not begun') continue;
    const files = code.files(step);
    answers[index] = pickFiles(files, step.edit);
    // A file from an earlier step goes along if marking might otherwise use another version of it.
    const derived = [
      programAt(steps, index, answers),
      programAt(steps, index, answers, (earlier) => standing[earlier] === 'passed'),
    ];
    for (const name of inheritedBy(steps, steps[index]!)) {
      const text = files[name];
      if (text !== undefined && derived.some((program) => program[name] !== text))
        answers[index][name] = text;
    }
  }
  const sent = withoutModelAnswers(scenario);
  return {
    ...sent,
    student,
    steps: sent.steps!.map((step, index) => ({ ...step, answer: answers[index] })),
  };
}
