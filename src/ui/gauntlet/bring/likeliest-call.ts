/** Which function of some brought code is the check, going by names. */
import type { Files } from '../../../core/files.ts';
import { argumentsFor } from './call-arguments.ts';

export interface Call {
  file: string;
  name: string;
  isDefault: boolean;
  args: string[];
}

/** The code may have a function of its own for writes. */
export interface Guess {
  read: Call;
  write?: Call;
  /** Exported functions that might be checks too, and that neither of those calls. */
  others: string[];
}

interface Exported extends Call {
  /** Its text, and whatever follows it up to the next export. */
  body: string;
}

const FUNCTIONS =
  /(?:function\s+([\w$]+)|(?:(export default|module\.exports\s*=)|\b([\w$]+)\s*=)\s*(?:async\s*)?(?:function\s*([\w$]*))?)\s*(?:<[^>()]*>)?\(([^()]*)\)/g;
const FOR_WRITES = /writ|create|save/i;
const LIKELY = [/valid|check|safe|allow|assert|ensure|guard/i, /path|inside|within|resolve/i];

export const isTest = (name: string): boolean =>
  /\.(test|spec)\.\w+$|(^|\/)(tests?|__tests__)\//.test(name);

function exportsOf(file: string, source: string): Exported[] {
  return [...source.matchAll(FUNCTIONS)].flatMap((match) => {
    const [, declared, asDefault, assigned, inner, list] = match;
    const name = declared ?? assigned ?? (inner || 'yourCheck');
    const after = (start: string): boolean =>
      new RegExp(`${start}\\s*${name.replaceAll('$', '\\$')}\\b`).test(source);
    const isDefault = !!asDefault || after(String.raw`(export default|module\.exports\s*=)`);
    const isNamed = after(
      String.raw`(export\s+(async\s+)?(function|const|let)|exports\.|(export|exports\s*=)\s*\{([^}]*,)?)`,
    );
    const [body = ''] = source
      .slice(match.index + match[0].length)
      .split(/^(export|function|async|module)\b/m);
    const args = argumentsFor(list!, body);
    return (isDefault || isNamed) && args.length > 0 ? [{ file, name, isDefault, args, body }] : [];
  });
}

export const takesRoot = ({ args }: Call): boolean => args.some((each) => each.includes('root'));

const isNamedAsCheck = ({ name }: Call): boolean => LIKELY.some((words) => words.test(name));

const calls = (outer: Exported, inner: Exported): boolean =>
  outer !== inner && outer.body.includes(`${inner.name}(`);

const likelihood = (call: Call): number =>
  LIKELY.filter((words) => words.test(call.name)).length * 2 +
  Number(takesRoot(call)) * 2 +
  Number(LIKELY.some((words) => words.test(call.file)));

export function likeliestCalls(files: Files): Guess | undefined {
  const all = Object.keys(files)
    .filter((name) => !name.endsWith('.json') && !isTest(name))
    .flatMap((name) => exportsOf(name, files[name]!))
    .sort((a, b) => likelihood(b) - likelihood(a));
  const writers = all.filter((each) => isNamedAsCheck(each) && FOR_WRITES.test(each.name));
  const rest = all.filter((each) => !writers.includes(each));
  // A check's helper is only a part of it.
  const isHelper = (inner: Exported): boolean =>
    rest.some((outer) => isNamedAsCheck(outer) && calls(outer, inner));
  const read = rest.find((each) => !isHelper(each)) ?? all[0];
  if (!read) return undefined;
  const write = writers.find((each) => each !== read);
  const others = all.filter(
    (each) =>
      isNamedAsCheck(each) &&
      ![read, write].some((used) => used && (used === each || calls(used, each))),
  );
  return { read, write, others: others.map(({ name }) => name) };
}

export const callText = ({ name, args }: Call): string => `${name}(${args.join(', ')})`;

export const importLine = ({ file, name, isDefault }: Call): string =>
  `import ${isDefault ? name : `{ ${name} }`} from './${file}';`;
