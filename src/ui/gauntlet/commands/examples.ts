import { withImports, type Files } from '../../../core/files.ts';
import { FINISHED_GATE, withLent } from '../examples.ts';

const OWN = import.meta.glob<string>('/lessons/shared/gauntlet/commands/*/commands.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const OF_THE_COURSE = import.meta.glob<string>(
  ['/lessons/*-shell-gate/agent/code/*.ts', '!**/{mock,harness,*.test}.ts'],
  { query: '?raw', import: 'default', eager: true },
);

const example = (name: string): Files => ({
  'commands.ts': OWN[`/lessons/shared/gauntlet/commands/${name}/commands.ts`]!,
});

const FINISHED_RULE = withImports(
  Object.fromEntries(
    Object.entries(OF_THE_COURSE).map(([path, text]) => [path.split('/').at(-1)!, text]),
  ),
  ['commands.ts'],
);
const LENT = { ...FINISHED_GATE, ...FINISHED_RULE };

/** A pasted rule can import the finished path gate, and the files of the course's rule. */
export const withLentToRule = (files: Files): Files => withLent(files, LENT, Object.keys(LENT));

export const RULE_EXAMPLES = [
  { title: 'The first word', files: example('first-word') },
  { title: 'Banned words', files: example('banned-words') },
  { title: 'Split, then check paths', files: example('split-and-check') },
  { title: 'The finished rule', files: FINISHED_RULE },
];
