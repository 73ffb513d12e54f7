/** Admits the syntax that has been compared with bash, and names the first piece of any other. */
import {
  isGlob,
  isPattern,
  literal,
  nodesIn,
  type Part,
  type Script,
  type Simple,
  type Word,
} from './syntax.ts';
import { maySet, mayRead } from './variables.ts';
import { UNREADABLE } from './vet-text.ts';
import { gapInWord, isPlainOrStar } from './vet-word.ts';

const PLAIN = `Literal SingleQuoted DoubleQuoted Escaped Range If While Until
  BraceExpansion DefaultValue UseAlternative
  Length`.split(/\s+/);

const NAMES: Record<string, string> = {
  FunctionDef: 'a shell function',
  ArithmeticExpansion: 'arithmetic',
  ArithmeticCommand: 'arithmetic',
  CStyleFor: 'arithmetic',
  Case: 'case',
  ConditionalCommand: '[[ ]]',
};

const assigns = (word: Word): boolean => {
  const [first] = word.parts;
  const name = first?.type === 'Literal' && /^(\w+)=/.exec(first.value)?.[1];
  return !isPattern(word) && maySet(name || (literal(word) ?? ''));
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
  export: (args) => args.length > 0 && args.every(assigns),
  unset: (args) => allLiteral(args, (text) => text !== 'HOME' && maySet(text)),
  read: (args) => allLiteral(args, (text) => text === '-r' || maySet(text)),
  set: (args) => args.length > 0 && allLiteral(args, (text) => /^(-[eu]*o?|pipefail)$/.test(text)),
};

export const isBuiltin = (name: string): boolean => Object.hasOwn(BUILTINS, name);

const commandsIn = (tree: unknown): Simple[] =>
  [...nodesIn(tree)].filter((node): node is Simple => node.type === 'SimpleCommand');

const calls = (tree: unknown, ...names: string[]): boolean =>
  commandsIn(tree).some(({ name }) => name && names.includes(literal(name)!));

const STARTS_ANOTHER = /^(|.*\/.*|env|timeout|nice|nohup|command|xargs|find|(ba)?sh|eval)$/;

function maySleep({ name, args }: Simple): boolean {
  const program = (name && literal(name)) ?? '';
  const words = STARTS_ANOTHER.test(program) ? JSON.stringify([name, args]) : program;
  return /\bsleep\b/.test(words);
}

/** The parts that bash runs side by side run in turn here, so a wait cannot reorder them. */
const sleepsIn = (tree: unknown): boolean => commandsIn(tree).some(maySleep);

function gapInCommand({ name, args, assignments, redirections }: Simple): string | false {
  if (!name) return assignments.length + redirections.length === 0 && UNREADABLE;
  // Bash expands the words first, and the interpreter assigns first.
  const expands = [...nodesIn([name, args, redirections])].some(({ type }) =>
    /[^e]Expansion|Tilde|Subst/.test(type),
  );
  if (assignments.length > 0 && expands) return 'an assignment before a command with an expansion';
  // Matching a pattern is a command of its own here.
  if ([name, ...args].some(isPattern) && JSON.stringify(args).includes('"parameter":"?"'))
    return '$? beside a pattern';
  const text = literal(name) ?? '';
  return isBuiltin(text) && !BUILTINS[text]!(args) && `this use of ${text}`;
}

/** Bash splits a target and matches its patterns, and then wants one word. The interpreter does so in part. */
function gapInRedirection({
  fd,
  fdVariable,
  operator,
  target,
}: Simple['redirections'][number]): string | false {
  const isPlain = (part: Part): boolean => {
    if (operator === '<<<') return part.type !== 'BraceExpansion' && !isGlob(part);
    if (operator === '>&')
      return part.type === 'Literal' && (fd !== 2 || /^[12]$/.test(part.value));
    if (isPattern(target as Word)) return ['Literal', 'Glob'].includes(part.type);
    return !['BraceExpansion', 'ParameterExpansion', 'CommandSubstitution'].includes(part.type);
  };
  const isOdd = target.type === 'Word' && !target.parts.every(isPlain);
  if (isOdd) return `an unquoted expansion after ${operator}`;
  const isRare = !!fdVariable || (fd ?? 0) > 2 || ['<>', '<&'].includes(operator);
  return isRare && `the redirection ${fd ?? ''}${operator}`;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- The package exports no union of its nodes.
function gapIn(node: any): string | false {
  switch (node.type) {
    case 'Statement':
      if (node.deferredError) return UNREADABLE;
      return node.background && sleepsIn(node) && 'sleep in the background';
    case 'Pipeline':
      return node.commands.length > 1 && sleepsIn(node) && 'sleep in a pipeline';
    case 'SimpleCommand':
      return gapInCommand(node);
    case 'Word':
      // An item of a brace expansion has this type too, and holds a word.
      return !!node.parts && gapInWord(node);
    case 'PatternRemoval':
      return !node.pattern.parts.every(isPlainOrStar) && 'this kind of expansion';
    case 'Glob':
      return !/^(\*+|[?[]|\[!?[\w.-]+\])$/.test(node.pattern) && `the pattern ${node.pattern}`;
    // The interpreter shares its options and loops with a substitution, and bash does not.
    case 'Script':
      return (
        calls(node, 'set') &&
        [...nodesIn(node)].some(({ type }) => type.endsWith('Substitution')) &&
        'set beside a substitution'
      );
    case 'CommandSubstitution':
    case 'ProcessSubstitution':
      return calls(node, 'break', 'continue') && 'break or continue in a substitution';
    case 'Subshell':
    case 'Group':
      return node.body.length === 0 && UNREADABLE;
    case 'Assignment':
      return (!maySet(node.name) || !!node.array) && `setting ${node.name}`;
    case 'For':
      return !maySet(node.variable) && `setting ${node.variable}`;
    case 'ParameterExpansion':
      return !mayRead(node.parameter) && `$${node.parameter}`;
    case 'TildeExpansion':
      return node.user !== null && `~${node.user}`;
    case 'Redirection':
      return gapInRedirection(node);
    case 'HereDoc':
      return node.terminated === false && 'a here-document with no end';
    default:
      return !PLAIN.includes(node.type) && (NAMES[node.type] ?? 'this kind of expansion');
  }
}

/** What a script uses that may not act here as it does in bash. */
export function gapOf(script: Script): string | undefined {
  const documents = new Set<unknown>();
  for (const node of nodesIn(script)) {
    // Its text is a word in the tree, and may hold any character.
    if (node.type === 'HereDoc') documents.add(Reflect.get(node, 'content'));
    const gap = !documents.has(node) && gapIn(node);
    if (gap) return gap;
  }
  return undefined;
}
