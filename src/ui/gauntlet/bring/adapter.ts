/** A gate.ts for code that came without one. */
import type { Files } from '../../../core/files.ts';

interface Exported {
  file: string;
  name: string;
  isDefault: boolean;
  parameters: string[];
}

export interface Adapter {
  source: string;
  /** The file that it imports. */
  file: string;
  /** What it does, for the person. */
  told: string;
}

const FUNCTIONS =
  /(?:function\s+([\w$]+)|(?:(export default|module\.exports\s*=)|\b([\w$]+)\s*=)\s*(?:async\s*)?(?:function\s*([\w$]*))?)\s*(?:<[^>()]*>)?\(([^()]*)\)/g;
const FOLDER = /root|base|dir|folder|workspace|allowed|cwd|sandbox|jail|parent/i;
const ASKED = /path|file|target|request|input|candidate|child|^p$/i;
const OPERATION = /^(op|operation|mode|action|access)$/i;
const FOLDERS = /(roots|dirs|directories|folders|paths)\b|\[\]|Array</i;
const LIKELY = [/valid|check|safe|allow|assert|ensure|guard/i, /path|inside|within|resolve/i];

const isTest = (name: string): boolean =>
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

function calling({ file, name, isDefault, parameters }: Exported): Adapter {
  const names = parameters.map((each) => each.split(':')[0]!.trim());
  const others = names.filter((each) => !FOLDER.test(each) && !OPERATION.test(each));
  const asked = others.find((each) => ASKED.test(each)) ?? others[0] ?? names.at(-1);
  const given = names.map((each, index) => {
    if (each === asked) return 'asked';
    if (OPERATION.test(each)) return 'operation';
    return FOLDERS.test(parameters[index]!) ? '[root]' : 'root';
  });
  const call = `${name}(${given.join(', ')})`;
  const source = `// An adapter, guessed from the names in your code.
// See that it calls your check as your tool does.
import * as nodePath from 'node:path';
import { folders as policyRules, ROOT as PROJECT } from './config.ts';
import ${isDefault ? name : `{ ${name} }`} from './${file}';

// It is tried on one open folder at a time, and sent absolute paths.
export const supports = { nestedRules: false, relativePaths: false };

async function decide(operation: 'read' | 'write', asked: string) {
  let refusal: unknown = new Error(\`\${operation} blocked: \${asked}\`);
  for (const rule of policyRules.filter((rule) => rule[operation])) {
    const root = nodePath.resolve(PROJECT, rule.path);
    try {
      const answer: unknown = await ${call};
      if (typeof answer === 'string') return answer;
      // Return exactly the path that your tool opens: many holes lie there.
      // If it opens the path as it was asked for, return that.
      if (answer === true || answer === undefined)
        return nodePath.resolve(root, asked);
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

export const checkRead = (asked: string) => decide('read', asked);
export const checkWrite = (asked: string) => decide('write', asked);
`;
  const hasFolder = given.some((each) => each.includes('root'));
  return {
    source,
    file,
    told: `It calls ${call} in ${file}, which is a guess: ${hasFolder ? 'read it before you trust a result' : 'your check must still be told the open folder, root'}.`,
  };
}

const unfinished = (file: string): Adapter => ({
  file,
  told: `It imports ${file}, and the call to your check is yours to write.`,
  source: `// An adapter to finish. The Guide has examples of several shapes.
import { folders, ROOT } from './config.ts';
import * as yours from './${file}';

function decide(operation: 'read' | 'write', asked: string): string {
  // Export your check from ${file}, and call it here,
  // with the folders that allow this operation.
  // Return the path that your tool would open, or throw.
  throw new TypeError('gate.ts does not call your check yet');
}

export const checkRead = (asked: string) => decide('read', asked);
export const checkWrite = (asked: string) => decide('write', asked);
`,
});

/** The file that is a gate already, under another name. */
export function gateAmong(files: Files): string | undefined {
  const isGate = (name: string): boolean =>
    /export\b[^;(]*\bcheckRead\b|exports\b[^;(]*\bcheckRead\b/.test(files[name]!) ||
    (/(^|\/)gate\.[cm]?[jt]s$/.test(name) && /\b(checkRead|tools)\b/.test(files[name]!));
  const names = Object.keys(files).filter((name) => !isTest(name) && isGate(name));
  return names.sort((a, b) => a.length - b.length)[0];
}

export function adapterFor(files: Files): Adapter {
  const gate = gateAmong(files);
  if (gate)
    return { file: gate, source: `export * from './${gate}';\n`, told: `It hands on ${gate}.` };
  const code = Object.keys(files).filter((name) => !name.endsWith('.json'));
  const [likeliest] = code
    .filter((name) => !isTest(name))
    .flatMap((name) => exportsOf(name, files[name]!))
    .sort((a, b) => likelihood(b) - likelihood(a));
  return likeliest ? calling(likeliest) : unfinished(code[0]!);
}
