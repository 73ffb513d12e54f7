import type { CheckReport, CheckResult } from '../checks/step.ts';
import type { Files } from '../core/files.ts';
import { cut } from '../core/text.ts';
import type { Paper } from './paper.ts';
import type { Subject } from './subject.ts';

/** One student's mark for one step. */
export interface Mark {
  status: 'passed' | 'failed' | 'missing';
  /** Without their runs, which the same seed gives again. */
  results: CheckResult[];
  /** Which of the paper's attempts it is for. */
  attempt: number;
}

/** Checks a step on these files. It rejects only when marking cannot go on. */
export type CheckStep = (index: number, files: Files) => Promise<CheckReport>;

const LONGEST_FACT = 1500;

function kept({ failure, ...result }: CheckResult): CheckResult {
  if (!failure) return result;
  const { input, expected, actual, why, error } = failure;
  const short = (text: string): string => cut(text, LONGEST_FACT);
  return {
    ...result,
    failure: {
      input: input && short(input),
      expected: short(expected),
      actual: short(actual),
      why: why && short(why),
      error: error && { ...error, message: short(error.message) },
    },
  };
}

export const attemptsAt = (paper: Paper, marks: Mark[], index: number): Files[] =>
  paper.attempts(index, (earlier) => marks[earlier]?.status === 'passed');

/** In order, since what passes in one step is carried into the next. */
export async function markPaper(subject: Subject, paper: Paper, check: CheckStep): Promise<Mark[]> {
  const marks: Mark[] = [];
  for (const index of subject.course.steps.keys()) {
    let mark: Mark = { status: 'missing', results: [], attempt: 0 };
    for (const [attempt, files] of attemptsAt(paper, marks, index).entries()) {
      const { passed, results } = await check(index, files);
      if (passed || attempt === 0)
        mark = { status: passed ? 'passed' : 'failed', results: results.map(kept), attempt };
      if (passed) break;
    }
    marks.push(mark);
  }
  return marks;
}
