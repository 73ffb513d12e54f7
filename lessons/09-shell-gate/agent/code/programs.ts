// What each allowed program does with its arguments.
import type { Word } from './read-line.ts';

/** The options that write, open and run nothing, by their letters. */
export interface Options {
  flags: string;
  /** These take a number, as in `-n 5` or `-n5`. */
  numbers?: string;
  /** These take any text. */
  texts?: string;
  /** Whole names, as they start. Any text may follow. */
  long?: string[];
}

export const OPTIONS = new Map<string, Options>([
  ['cat', { flags: 'n' }],
  [
    'grep',
    {
      flags: 'EFHLchilnoqrsvwx',
      numbers: 'ABCm',
      texts: 'e',
      long: ['--include=', '--exclude-dir='],
    },
  ],
  ['head', { flags: 'qv', numbers: 'cn' }],
  ['ls', { flags: '1AFRSadhlprt' }],
  ['pwd', { flags: '' }],
  ['sort', { flags: 'fnru', numbers: 'k' }],
  ['tail', { flags: 'qv', numbers: 'cn' }],
  ['wc', { flags: 'clmw' }],
]);

/** The tests that find may use, each with the value that must follow. */
export const FIND_TESTS = new Map([
  ['-name', /./],
  ['-iname', /./],
  ['-type', /^[dfl]$/],
  ['-maxdepth', /^\d+$/],
]);

export interface Use {
  /** The files and folders that it reads. */
  files: Word[];
  /** It also reads all that lies below them. */
  descends?: boolean;
}

const HERE = [{ text: '.', isGlob: false }];

/** Parts the options from the operands. They may come in any order. */
function readOptions(args: Word[], known: Options) {
  const { flags, numbers = '', texts = '' } = known;
  const shape = new RegExp(
    `^-([${flags}]*)(?:([${numbers}${texts}])(.*))?$`,
  );
  const rest = [...args];
  const operands: Word[] = [];
  let letters = '';
  for (let word; (word = rest.shift()) && word.text !== '--';) {
    if (!/^-./s.test(word.text)) {
      operands.push(word);
      continue;
    }
    const { text } = word;
    if (known.long?.some((name) => text.startsWith(name))) continue;
    const match = shape.exec(text);
    if (!match) return undefined;
    const [, given, valued = '', joined] = match;
    letters += given + valued;
    if (!valued) continue;
    const value = joined || rest.shift()?.text;
    if (value === undefined) return undefined;
    if (numbers.includes(valued) && !/^\d+$/.test(value)) return undefined;
  }
  return { letters, operands: [...operands, ...rest] };
}

/** find takes its folders first, and then tests. */
function useOfFind(args: Word[]): Use | undefined {
  const files = [];
  const rest = [...args];
  while (rest[0] && /^[\w./]/.test(rest[0].text)) files.push(rest.shift()!);
  while (rest.length > 0) {
    const [test, value] = rest.splice(0, 2);
    if (!value || !FIND_TESTS.get(test.text)?.test(value.text))
      return undefined;
  }
  return { files: files.length > 0 ? files : HERE, descends: true };
}

function useOfProgram(name: string, args: Word[]): Use | undefined {
  // echo opens nothing, but bash lists a folder to expand a glob.
  if (name === 'echo') return { files: args.filter((word) => word.isGlob) };
  if (name === 'find') return useOfFind(args);

  // `head -5` is an old way to write `head -n 5`.
  const isOld =
    ['head', 'tail'].includes(name) && /^-\d+$/.test(args[0]?.text);
  const known = OPTIONS.get(name);
  const read = known && readOptions(isOld ? args.slice(1) : args, known);
  if (!read) return undefined;
  const { letters, operands } = read;

  // Without -e, grep's first operand is its pattern.
  if (name === 'grep' && !letters.includes('e') && !operands.shift())
    return undefined;
  const descends =
    (name === 'grep' && letters.includes('r')) ||
    (name === 'ls' && letters.includes('R'));
  const readsHere = operands.length === 0 && (descends || name === 'ls');
  return { files: readsHere ? HERE : operands, descends };
}

/** What a command reads, or undefined if it is not fully understood. */
export function useOf([program, ...args]: Word[]): Use | undefined {
  const use = useOfProgram(program?.text, args);
  // In place of anything but a file, a glob's names would shift the rest.
  const globs = args.filter((word) => word.isGlob);
  return globs.every((glob) => use?.files.includes(glob)) ? use : undefined;
}

/** The command that `env` or `timeout` would start, however deep. */
export function unwrap(words: Word[]): Word[] {
  const [first, second] = words.map(({ text }) => text);
  if (first === 'env') return unwrap(words.slice(1));
  if (first === 'timeout' && /^\d{1,4}[sm]?$/.test(second))
    return unwrap(words.slice(2));
  return words;
}
