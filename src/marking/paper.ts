/** A submission beside the teacher's copy: what there is to mark in each step, and what is odd about it. */
import { pickFiles, type Files } from '../core/files.ts';
import { cut } from '../core/text.ts';
import {
  laidSteps,
  programAt,
  setupOf,
  WORDING,
  type LaidStep,
  type StepAnswers,
} from '../course/assignment.ts';
import { earlierIssue } from '../course/exercise.ts';
import { LearnerCode } from '../course/learner-code.ts';
import type { Work } from '../course/work.ts';
import type { Scenario, Setup } from '../scenario/scenario.ts';
import { readScenarioText } from '../scenario/validate.ts';
import type { Subject } from './subject.ts';
import type { Contents } from './submission.ts';

export interface Paper {
  /** The programs to try for a step, until one passes. None, if nothing was handed in for it. */
  attempts(index: number, hasPassed: (earlier: number) => boolean): Files[];
  /** How the student's copy differs from the teacher's, in more than its wording. */
  changes?: string;
  notes: string[];
}

const blank = (note: string): Paper => ({ attempts: () => [], notes: [note] });

/** The title of the assignment that a copy is of, when that is not the teacher's. */
const otherTitle = (own: Scenario, { title = '' }: Scenario): string =>
  title.trim() === own.title?.trim() ? '' : title.trim();

/** For each of the teacher's steps, the student's: by id, by title, or else by its place. */
function matched(own: Scenario, copy: Scenario): (LaidStep | undefined)[] {
  const [mine, theirs] = [laidSteps(own), laidSteps(copy)];
  const left = new Set(theirs);
  const found: (LaidStep | undefined)[] = [];
  const ways: ((step: LaidStep, other: LaidStep) => boolean)[] = [
    (step, other) => step.id === other.id,
    (step, other) => !otherTitle(own, copy) && step.title === other.title,
    (step, other) => !otherTitle(own, copy) && mine.indexOf(step) === theirs.indexOf(other),
  ];
  for (const fits of ways) {
    for (const [index, step] of mine.entries()) {
      found[index] ??= [...left].find((other) => fits(step, other));
      left.delete(found[index]!);
    }
  }
  return found;
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b || !a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Object.keys({ ...a, ...b }).every((key) =>
    isSame(Reflect.get(a, key), Reflect.get(b, key)),
  );
}

function differingFields(mine: Setup, theirs: Setup): string[] {
  const fields = Object.keys({ ...mine, ...theirs }) as (keyof Setup)[];
  return fields.filter((field) => field !== 'id' && !isSame(mine[field], theirs[field]));
}

function compared(subject: Subject, copy: Scenario): Pick<Paper, 'changes' | 'notes'> {
  const [mine, theirs] = [laidSteps(subject.scenario!), laidSteps(copy)];
  let isReworded = false;
  const changes = matched(subject.scenario!, copy).flatMap((other, index) => {
    if (!other) return `it lacks step ${index + 1}`;
    const agent = subject.agents[index]!;
    const fields = differingFields(setupOf(mine[index]!, agent), setupOf(other, agent));
    const weighty = fields.filter((field) => !WORDING.includes(field));
    isReworded ||= weighty.length < fields.length;
    return weighty.length > 0 ? `${weighty.join(', ')} in step ${index + 1}` : [];
  });
  const title = otherTitle(subject.scenario!, copy);
  if (title) changes.unshift(`it is called “${cut(title, 80)}”`);
  if (theirs.length > mine.length) changes.push('it has more steps');
  if (changes.length > 0) return { changes: changes.join('; '), notes: [] };
  return { notes: isReworded ? ['Their copy is worded differently.'] : [] };
}

function fromAnswer(subject: Subject, answer: Scenario): Paper {
  if (!subject.scenario) return blank('It answers an assignment. A course needs a progress file.');
  const { steps } = subject.course;
  const theirs = matched(subject.scenario, answer);
  const title = otherTitle(subject.scenario, answer);
  if (title && !theirs.some(Boolean))
    return blank(`It belongs to “${cut(title, 80)}”, which has none of your steps.`);
  const answers: StepAnswers = theirs.map((step) => step?.answer);
  const { changes, notes } = compared(subject, answer);
  return {
    attempts: (index, hasPassed) =>
      answers[index] ? [programAt(steps, index, answers, hasPassed)] : [],
    changes,
    notes: answers.some(Boolean) ? notes : ['It holds no answer to any step.'],
  };
}

function copyIn(work: Work | undefined): Scenario | undefined {
  try {
    return readScenarioText(work?.source ?? '').scenario;
  } catch {
    return undefined;
  }
}

function fromProgress(subject: Subject, work: Record<string, Work>): Paper {
  const { course, agents, scenario } = subject;
  const none = blank(`This progress file has no work on “${course.title}”.`);
  if (scenario && !scenario.steps) {
    const found = earlierIssue(scenario, Object.entries(work));
    return found ? fromAnswer(subject, { ...copyIn(found)!, answer: found.files }) : none;
  }
  const saved = new Map(Object.entries(work));
  const code = new LearnerCode(course, scenario ? {} : agents[0]!.files, saved);
  if (!course.steps.some((step) => code.workOn(step))) return none;
  const copy = scenario && copyIn(saved.get(course.id));
  return {
    notes: [],
    ...(copy && compared(subject, copy)),
    attempts(index) {
      const step = course.steps[index]!;
      const { files = {}, passed } = code.workOn(step) ?? {};
      if (!passed && Object.keys(files).length === 0) return [];
      // People go on trying things after a pass, so the files that passed then are tried too.
      const now = code.files(step);
      const then = { ...now, ...pickFiles(passed?.files ?? {}, step.edit) };
      return isSame(now, then) ? [now] : [now, then];
    },
  };
}

export function paperOf(subject: Subject, contents: Contents): Paper {
  if ('problem' in contents) return blank(`It could not be read. ${contents.problem}`);
  return 'work' in contents
    ? fromProgress(subject, contents.work)
    : fromAnswer(subject, contents.scenario);
}
