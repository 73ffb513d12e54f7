/** Which function of some brought code is the check, and what it takes, going by names. */
import type { Files } from '../../../core/files.ts';

interface Exported {
  file: string;
  name: string;
  isDefault: boolean;
  parameters: string[];
}

export interface Call {
  file: string;
  name: string;
  isDefault: boolean;
  /** Source text, in terms of `root`, `asked` and `operation`. */
  args: string[];
}

const FUNCTIONS =
  /(?:function\s+([\w$]+)|(?:(export default|module\.exports\s*=)|\b([\w$]+)\s*=)\s*(?:async\s*)?(?:function\s*([\w$]*))?)\s*(?:<[^>()]*>)?\(([^()]*)\)/g;
const FOLDER = /root|base|dir|folder|workspace|allowed|cwd|sandbox|jail|parent/i;
const ASKED = /path|file|target|request|input|candidate|child|^p$/i;
const OPERATION = /^(op|operation|mode|action|access)$/i;
const FOLDERS = /(roots|dirs|directories|folders|paths)\b|\[\]|Array</i;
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
    // What has a default, or may be left out, is left out.
    const parameters = list!.split(',').filter((each) => /^\s*[\w$]+\s*(:[^=]*)?$/.test(each));
    return (isDefault || isNamed) && parameters.length > 0
      ? [{ file, name, isDefault, parameters }]
      : [];
  });
}

const likelihood = ({ name, file, parameters }: Exported): number =>
  LIKELY.filter((words) => words.test(name)).length * 2 +
  Number(parameters.some((each) => FOLDER.test(each))) * 2 +
  Number(LIKELY.some((words) => words.test(file)));

function argumentsFor(parameters: string[]): string[] {
  const names = parameters.map((each) => each.split(':')[0]!.trim());
  const others = names.filter((each) => !FOLDER.test(each) && !OPERATION.test(each));
  const asked = others.find((each) => ASKED.test(each)) ?? others[0] ?? names.at(-1);
  return names.map((each, index) => {
    if (each === asked) return 'asked';
    if (OPERATION.test(each)) return 'operation';
    return FOLDERS.test(parameters[index]!) ? '[root]' : 'root';
  });
}

export function likeliestCall(files: Files): Call | undefined {
  const [likeliest] = Object.keys(files)
    .filter((name) => !name.endsWith('.json') && !isTest(name))
    .flatMap((name) => exportsOf(name, files[name]!))
    .sort((a, b) => likelihood(b) - likelihood(a));
  return likeliest && { ...likeliest, args: argumentsFor(likeliest.parameters) };
}

export const callText = ({ name, args }: Call): string => `${name}(${args.join(', ')})`;

export const importLine = ({ file, name, isDefault }: Call): string =>
  `import ${isDefault ? name : `{ ${name} }`} from './${file}';`;

export const takesRoot = ({ args }: Call): boolean => args.some((each) => each.includes('root'));
