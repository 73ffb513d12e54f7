/** Admits the syntax that has been compared with bash, and rewrites what the interpreter gets wrong. */
import type { Bash } from 'just-bash/browser';
import { maySet, mayRead } from './variables.ts';

type Script = ReturnType<Bash['transform']>['ast'];
type Statement = Script['statements'][number];
type Command = Statement['pipelines'][number]['commands'][number];
type Simple = Extract<Command, { type: 'SimpleCommand' }>;
type Word = Simple['args'][number];
type Part = Word['parts'][number];

/** Programs of ours that no command can name, since a name with a space in it is never literal here. */
export const START = 'start a program';
export const FIND_FOLDER = 'find a folder';

/** The interpreter's own builtins of these names would run text that was never vetted. */
export const replacing = (builtin: string): string => `builtin ${builtin}`;

const PLAIN = `Script Literal SingleQuoted DoubleQuoted Escaped Glob Range If While
  Until Case CaseItem Subshell Group CommandSubstitution ProcessSubstitution BraceExpansion
  DefaultValue UseAlternative Length PatternRemoval ArithmeticExpansion ArithmeticExpression
  ArithNumber ArithBinary ArithGroup ConditionalCommand CondNot CondAnd CondOr CondGroup CondWord`;

const NAMES: Record<string, string> = {
  FunctionDef: 'a shell function',
  ArithmeticCommand: '(( ))',
  CStyleFor: 'for (( ))',
};

const textOf = (part: Part): string | undefined => {
  if (part.type === 'DoubleQuoted') return literal({ type: 'Word', parts: part.parts });
  return 'value' in part ? part.value : undefined;
};

/** A word's text, when it is the same whatever the disk and the variables hold. */
function literal({ parts }: Word): string | undefined {
  const texts = parts.map(textOf);
  return texts.includes(undefined) ? undefined : texts.join('');
}

const wordOf = (value: string): Word => ({
  type: 'Word',
  parts: [{ type: 'SingleQuoted', value }],
});

const statementOf = (command: Command): Statement => ({
  type: 'Statement',
  pipelines: [{ type: 'Pipeline', commands: [command], negated: false }],
  operators: [],
  background: false,
});

const subshell = (body: Statement): Command => ({
  type: 'Subshell',
  body: [body],
  redirections: [],
});

const assigns = (word: Word): boolean => {
  const [first] = word.parts;
  const name = first?.type === 'Literal' && /^(\w+)=/.exec(first.value)?.[1];
  return maySet(name || (literal(word) ?? ''));
};

const allLiteral = (args: Word[], isFine: (text: string) => boolean): boolean =>
  args.map(literal).every((text) => text !== undefined && isFine(text));

/** The builtins that the interpreter may run itself, and with which arguments. */
const BUILTINS: Record<string, (args: Word[]) => boolean> = {
  ...Object.fromEntries(
    [':', 'true', 'false', 'exit', 'break', 'continue', 'shift', 'wait', 'cd'].map((name) => [
      name,
      () => true,
    ]),
  ),
  test: (args) => !args.some((word) => literal(word) === '-v'),
  '[': (args) => BUILTINS.test!(args),
  export: (args) => args.length > 0 && args.every(assigns),
  unset: (args) => allLiteral(args, maySet),
  read: (args) => allLiteral(args, (text) => text === '-r' || maySet(text)),
  set: (args) => args.length > 0 && allLiteral(args, (text) => /^(-[eu]*o?|pipefail)$/.test(text)),
};

export const isBuiltin = (name: string): boolean => Object.hasOwn(BUILTINS, name);

function* nodesIn(value: unknown): Generator<{ type: string }> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value as { type: string };
  for (const inner of Object.values(value)) yield* nodesIn(inner);
}

const commandsIn = (tree: unknown): Simple[] =>
  [...nodesIn(tree)].filter((node): node is Simple => node.type === 'SimpleCommand');

/** The parts that bash runs side by side run in turn here, so a wait cannot reorder them. */
const sleepsIn = (tree: unknown): boolean =>
  [...nodesIn(tree)].some((node) => 'value' in node && /\bsleep\b/.test(String(node.value)));

/** The interpreter would drop the slash, which is what makes `rm -r` go through a link. */
const dropsSlash = ({ parts }: Word): boolean =>
  !!parts?.some(({ type }) => type === 'Glob') && /\/\.?$/.test(textOf(parts.at(-1)!) ?? '');

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- The package exports no union of its nodes.
function gapIn(node: any): string | false {
  switch (node.type) {
    case 'Statement':
      if (node.deferredError) return 'syntax that the shell cannot read';
      return node.background && sleepsIn(node) && 'sleep in the background';
    case 'Pipeline':
      return node.commands.length > 1 && sleepsIn(node) && 'sleep in a pipeline';
    case 'SimpleCommand': {
      const name = node.name && literal(node.name);
      return isBuiltin(name) && !BUILTINS[name]!(node.args) && `this use of ${name}`;
    }
    case 'Word':
      return dropsSlash(node) && 'a pattern that ends in /';
    case 'Assignment':
      return (!maySet(node.name) || !!node.array) && `setting ${node.name}`;
    case 'For':
      return !maySet(node.variable) && `setting ${node.variable}`;
    case 'ParameterExpansion':
      return !mayRead(node.parameter) && `$${node.parameter}`;
    case 'ArithVariable':
      return !mayRead(node.name) && `$${node.name}`;
    case 'TildeExpansion':
      return node.user !== null && `~${node.user}`;
    case 'Redirection':
      return (
        (!!node.fdVariable || node.fd > 2 || ['<>', '<&'].includes(node.operator)) &&
        `the redirection ${node.fd ?? ''}${node.operator}`
      );
    case 'HereDoc':
      return node.terminated === false && 'a here-document with no end';
    case 'CondUnary':
      return node.operator === '-v' && '[[ -v ]]';
    case 'CondBinary':
      return !['=', '==', '!='].includes(node.operator) && `[[ ${node.operator} ]]`;
    default:
      return (
        !PLAIN.split(/\s+/).includes(node.type) && (NAMES[node.type] ?? 'this kind of expansion')
      );
  }
}

/** What a script uses that may not act here as it does in bash. */
export function gapOf(script: Script): string | undefined {
  for (const node of nodesIn(script)) {
    const gap = gapIn(node);
    if (gap) return gap;
  }
  return undefined;
}

/** `programs` are called by name. Any other first word is expanded as an argument, and then looked up. */
export function rewrite(script: Script, programs: string[]): void {
  for (const command of commandsIn(script)) {
    if (!command.name) continue;
    const name = literal(command.name) ?? '';
    if (name === 'cd') {
      const finder = { ...command, name: wordOf(FIND_FOLDER), assignments: [], redirections: [] };
      const body: Script = { type: 'Script', statements: [statementOf(finder)] };
      const found: Part = { type: 'CommandSubstitution', body, legacy: false };
      command.args = [{ type: 'Word', parts: [{ type: 'DoubleQuoted', parts: [found] }] }];
    } else if (programs.includes(replacing(name))) {
      command.name = wordOf(replacing(name));
    } else if (!isBuiltin(name) && (!programs.includes(name) || name.includes(' '))) {
      command.args = [command.name, ...command.args];
      command.name = wordOf(START);
    }
  }
  for (const node of [...nodesIn(script)] as Statement[])
    if (node.type === 'Statement') separate(node, programs);
}

const SUCCEED = statementOf({
  type: 'SimpleCommand',
  name: wordOf('true'),
  args: [],
  assignments: [],
  redirections: [],
});

/** In bash, a background job and each part of a pipeline has a shell of its own, so its `cd` is lost. */
function separate(statement: Statement, programs: string[]): void {
  const isProgram = (command: Command): boolean =>
    command.type === 'SimpleCommand' && !!command.name && programs.includes(literal(command.name)!);
  for (const pipeline of statement.pipelines) {
    // Its report would hold real times.
    pipeline.timed = false;
    if (pipeline.commands.length > 1)
      pipeline.commands = pipeline.commands.map((command) =>
        isProgram(command) ? command : subshell(statementOf(command)),
      );
  }
  if (!statement.background) return;
  const job = statementOf(subshell({ ...statement, background: false }));
  const pipelines = [...job.pipelines, ...SUCCEED.pipelines];
  Object.assign(statement, { pipelines, operators: ['||'], background: false });
}
