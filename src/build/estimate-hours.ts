import { diffLines } from 'diff';
import type { Step } from '../course/course.ts';

// These rates are guesses: no learner has been timed.
const WORDS_A_MINUTE = 120;
const MINUTES_A_LINE = 0.5;
const MINUTES_TO_RUN_AND_LOOK = 4;

type Sized = Pick<Step, 'html' | 'task' | 'starter' | 'solution' | 'optional'>;

function minutesFor({ html, task = '', starter, solution }: Sized): number {
  const words = (html + task).replace(/<[^>]*>/g, ' ').match(/\S+/g) ?? [];
  const lines = Object.entries(solution)
    .flatMap(([name, text]) => diffLines(starter[name] ?? text, text))
    .flatMap(({ added, value }) => (added ? (value.match(/^.*\w.*$/gm) ?? []) : []));
  return MINUTES_TO_RUN_AND_LOOK + words.length / WORDS_A_MINUTE + lines.length * MINUTES_A_LINE;
}

/** From what there is to read and to write, so that it follows the course as that changes. To the next half hour. */
export function estimateHours(steps: Sized[]): number {
  const minutes = steps.reduce((sum, step) => sum + (step.optional ? 0 : minutesFor(step)), 0);
  return Math.ceil(minutes / 30) / 2;
}
