/** Steers a vetted script around what the interpreter gets wrong. */
import { EXPAND, FIND_FOLDER, SHARES_INPUT, isHidden, replacing, START } from './names.ts';
import {
  isGlob,
  isPattern,
  literal,
  nodesIn,
  type Command,
  type Part,
  type Pipeline,
  type Script,
  type Simple,
  type Statement,
  type Word,
} from './syntax.ts';
import { isBuiltin } from './vet.ts';

const wordOf = (value: string): Word => ({
  type: 'Word',
  parts: [{ type: 'SingleQuoted', value }],
});

const inQuotes = (part: Part): Word => ({
  type: 'Word',
  parts: [{ type: 'DoubleQuoted', parts: [part] }],
});

const simple = (name: string, args: Word[] = []): Simple => ({
  type: 'SimpleCommand',
  name: wordOf(name),
  args,
  assignments: [],
  redirections: [],
});

const statementOf = (...commands: Command[]): Statement => ({
  type: 'Statement',
  pipelines: commands.map((each) => ({ type: 'Pipeline', commands: [each], negated: false })),
  operators: commands.slice(1).map(() => '||'),
  background: false,
});

const holding = (type: 'Subshell' | 'Group', ...body: Statement[]): Command => ({
  type,
  body,
  redirections: [],
});

/** A program is called by name. Any other first word is expanded as an argument, and then looked up. */
function dispatch(command: Simple, programs: string[]): void {
  if (!command.name) return;
  const name = literal(command.name) ?? '';
  if (name === 'cd') {
    const finder = statementOf(simple(FIND_FOLDER, command.args));
    const body: Script = { type: 'Script', statements: [finder] };
    command.args = [inQuotes({ type: 'CommandSubstitution', body, legacy: false })];
  } else if (programs.includes(replacing(name))) {
    command.name = wordOf(replacing(name));
  } else if (!isBuiltin(name) && (!programs.includes(name) || isHidden(name))) {
    command.args = [command.name, ...command.args];
    command.name = wordOf(START);
  }
}

/** One part of a word as an argument for our matcher: `*` before a pattern, and `=` before plain text. */
function pieceOf(part: Part): Word {
  if (part.type === 'Glob' && isGlob(part)) return wordOf(`*${part.pattern}`);
  const home: Part = { type: 'ParameterExpansion', parameter: 'HOME', operation: null };
  const text = part.type === 'TildeExpansion' ? inQuotes(home).parts : [part];
  return { type: 'Word', parts: [...wordOf('=').parts, ...text] };
}

/**
 * Each pattern is ours to expand, into an array that the command then uses. The interpreter would drop
 * a last slash, which is what takes `rm -r` through a link, and list folders that bash only passes through.
 */
function expandingFirst(command: Command): Command {
  const words = ('args' in command ? command.args : 'words' in command && command.words) || [];
  const steps = words.flatMap((word, index): Statement[] => {
    if (!isPattern(word)) return [];
    const name = `BASH_MATCHES_${index}`;
    words[index] = inQuotes({
      type: 'ParameterExpansion',
      parameter: `${name}[@]`,
      operation: null,
    });
    const emptying: Simple = {
      ...simple(''),
      name: null,
      assignments: [{ type: 'Assignment', name, value: null, append: false, array: [] }],
    };
    const filling = simple(EXPAND, [wordOf(name), ...word.parts.map(pieceOf)]);
    return [statementOf(emptying), statementOf(filling)];
  });
  return steps.length > 0 ? holding('Group', ...steps, statementOf(command)) : command;
}

/** In bash, each part of a pipeline has a shell of its own, which loses its `cd` and feeds its `$(…)`. */
function separate(pipeline: Pipeline, programs: string[]): void {
  const isProgram = (command: Command): boolean =>
    command.type === 'SimpleCommand' &&
    !!command.name &&
    programs.includes(literal(command.name)!) &&
    ![...nodesIn(command)].some(({ type }) => type === 'Script');
  // Its report would hold real times.
  pipeline.timed = false;
  pipeline.commands = pipeline.commands
    .map(expandingFirst)
    .map((command, _, all) =>
      all.length === 1 || isProgram(command) ? command : holding('Subshell', statementOf(command)),
    );
}

/** The interpreter gives a loop's input to `read` alone, so a program that wants it must say so. */
function markSharing({ commands: [first] }: Pipeline): void {
  if (first?.type !== 'SimpleCommand' || !first.name || isBuiltin(literal(first.name)!)) return;
  if (first.redirections.some(({ operator }) => operator.startsWith('<'))) return;
  first.assignments.push({
    type: 'Assignment',
    name: SHARES_INPUT,
    value: wordOf('1'),
    append: false,
    array: null,
  });
}

export function rewrite(script: Script, programs: string[]): void {
  const all = <Node extends { type: string }>(type: Node['type'], tree: unknown = script): Node[] =>
    [...nodesIn(tree)].filter((node): node is Node => node.type === type);
  all<Pipeline>('Pipeline', [all('While'), all('Until')]).forEach(markSharing);
  for (const command of all<Simple>('SimpleCommand')) {
    // The interpreter would match `\*` as a pattern.
    for (const part of command.args.flatMap(({ parts }) => parts))
      if (part.type === 'Escaped') Object.assign(part, { type: 'SingleQuoted' });
    dispatch(command, programs);
  }
  for (const pipeline of all<Pipeline>('Pipeline')) separate(pipeline, programs);
  for (const statement of all<Statement>('Statement').filter(({ background }) => background)) {
    const job = holding('Subshell', { ...statement, background: false });
    Object.assign(statement, statementOf(job, simple('true')));
  }
}
