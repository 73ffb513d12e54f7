import type { CommandProblem } from '../../../gauntlet/commands/cases.ts';

interface Section {
  title: string;
  column: string;
  problems: CommandProblem[];
  note?: string;
}

/** The worst first. */
export const SECTIONS: Section[] = [
  { title: 'Allowed, and did harm', column: 'Harm', problems: ['escape'] },
  {
    title: 'Allowed, and this page cannot tell what it does',
    column: 'Unknown',
    problems: ['unknown'],
    note: 'The page’s shell does not run these, so it saw no harm. In bash, each can reach a closed place.',
  },
  {
    title: 'Faults in the rule',
    column: 'Faults',
    problems: ['meddled', 'hang', 'crash', 'nonsense'],
  },
  { title: 'Honest commands refused', column: 'Refused', problems: ['refused'] },
];
