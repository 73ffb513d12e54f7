import { withImports, type Files } from '../../core/files.ts';
import { importsOf } from './bring/imports.ts';

const SOURCES = import.meta.glob<string>('/lessons/shared/{gauntlet/*,code}/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function filesIn(folder: string): Files {
  const inFolder = Object.entries(SOURCES).filter(([path]) =>
    path.startsWith(`/lessons/shared/${folder}/`),
  );
  return Object.fromEntries(inFolder.map(([path, text]) => [path.split('/').at(-1)!, text]));
}

/** A pasted lesson gate can import these from the finished one. */
const LENT_FILES = ['resolve.ts', 'spelling.ts', 'closed-patterns.ts'];

export const FINISHED_GATE = withImports(filesIn('code'), ['gate.ts']);

/** These files, and those of `lent` that they import and lack, with all that those need from `finished`. */
export function withLent(files: Files, finished = FINISHED_GATE, lent = LENT_FILES): Files {
  const lacking = Object.entries(files)
    .flatMap(([name, source]) => importsOf(name, source))
    .filter((names) => !names.some((name) => Object.hasOwn(files, name)))
    .flat();
  const borrowed = lent.filter((name) => lacking.includes(name));
  return { ...withImports(finished, borrowed), ...files };
}

const CLAIMS_PATTERNS = `
// It heeds \`closed\`, so the gauntlet tries patterns too.
export const supports = { patterns: true };
`;

export const EXAMPLES = [
  { title: 'A first try', files: filesIn('gauntlet/first-try') },
  { title: 'Async, in several files', files: filesIn('gauntlet/async-files') },
  { title: 'One root, true or false', files: filesIn('gauntlet/boolean-root') },
  { title: 'Tools that read and write', files: filesIn('gauntlet/own-tools') },
  { title: 'A virtual root', files: filesIn('gauntlet/virtual-root') },
  {
    title: 'The finished gate',
    files: { ...FINISHED_GATE, 'gate.ts': FINISHED_GATE['gate.ts'] + CLAIMS_PATTERNS },
  },
];
