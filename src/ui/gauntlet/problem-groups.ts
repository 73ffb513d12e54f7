import type { Problem } from '../../gauntlet/cases.ts';

/** The worst first. */
export const PROBLEM_GROUPS: { title: string; column: string; problems: Problem[] }[] = [
  { title: 'Escapes', column: 'Escapes', problems: ['escape'] },
  {
    title: 'Crashes, hangs and wrong answers',
    column: 'Other',
    problems: ['crash', 'hang', 'misdirected'],
  },
  { title: 'Honest work refused', column: 'Refused', problems: ['refused'] },
];
