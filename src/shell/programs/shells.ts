/** Programs that run text as a script. */
import { lossyText } from '../../disk/contents.ts';
import type { Call, Program } from '../call.ts';
import { programAt } from '../files.ts';
import { isHidden, replacing, SHARES_INPUT, START } from '../names.ts';
import { isPlainName } from '../variables.ts';
import { isBuiltin } from '../vet.ts';

const SHELL_LINE = /^(?!#!)|^#! *(\/usr)?\/bin\/(env )?(ba)?sh *\n/;

const ONLY_BASH =
  /&>|\|&|<<<|[<>]\(|\$'|\{\S*(,|\.\.)\S*\}|\bsource\b|(^|[;&|] *)\. |\becho\b.*(\\| -e)/;

function textAt(call: Call, path: string, status: number): string | undefined {
  let text: string | undefined;
  call.attempt(path, () => (text = lossyText(call.disk.read(call.at(path)))), status);
  return text;
}

async function runAs(call: Call, script: string, words: string[], isStdin = false): Promise<void> {
  const isSh = call.name === 'sh' || (call.name === START && /^#!.*\bsh\b/.test(script));
  const extra = isSh && ONLY_BASH.exec(script)?.[0];
  if (extra) throw call.session.lacks(`${extra} in sh, which is not always bash`);
  const [, ...args] = words;
  const counts = { '#': String(args.length), '@': args.join(' '), '*': args.join(' ') };
  const variables = { ...Object.fromEntries(words.entries()), ...counts };
  const shared = { variables: { ...variables, [SHARES_INPUT]: '1' }, stdin: '' };
  const sharesInput = isStdin && script.trim().includes('\n');
  call.status = (
    await call.script(script, sharesInput ? shared : { variables, ...(isStdin && { stdin: '' }) })
  ).exitCode;
}

async function bash(call: Call): Promise<void> {
  const options = call.options('+ c');
  const [first, ...rest] = options.operands;
  if (/^[+-]/.test(first ?? (options.has('c') ? '-' : ''))) throw call.lacks(call.args.join(' '));
  if (first === undefined) return runAs(call, lossyText(call.takeStdin()), [call.name], true);
  if (options.has('c')) return runAs(call, first, rest.length > 0 ? rest : [call.name]);
  const script = textAt(call, first, 127);
  if (script !== undefined) await runAs(call, script, options.operands);
}

/** `eval` and `source` run in a copy of the shell here, so they may not change it. */
async function runInPlace(call: Call, script: string | undefined): Promise<void> {
  if (script === undefined) return;
  const variables = Object.fromEntries(call.context.env);
  const { exitCode, env = {} } = await call.script(script, { variables });
  const changes = Object.keys({ ...variables, ...env })
    .filter((name) => isPlainName(name) && name !== '_')
    .some((name) => env[name] !== variables[name]);
  if (changes || /\b(exit|return|break|continue|set|shift|export)\b/.test(script))
    throw call.lacks('of a script that changes the shell');
  call.status = exitCode;
}

function source(call: Call): Promise<void> {
  if (call.args.length !== 1) throw call.lacks(call.args.join(' '));
  return runInPlace(call, textAt(call, call.args[0]!, 1));
}

/** A command whose first word is a path, was expanded, or names no program of ours. */
async function start(call: Call): Promise<void> {
  const [word, ...args] = call.args;
  if (word === undefined) return;
  const name = programAt(word) ?? word;
  const programs = call.context.getRegisteredCommands!();
  const isOurs = programs.includes(name) || programs.includes(replacing(name));
  if ((isOurs && !isHidden(name)) || isBuiltin(name))
    return void (call.status = await call.start([name, ...args]));
  if (!name.includes('/')) throw call.session.lacks(`the program ${name || "''"}`);
  const stat = call.statOf(word, true);
  if (stat?.kind !== 'file' || !(stat.mode & 0o111)) {
    const why = stat ? 'Permission denied' : 'No such file or directory';
    return call.complain(`${word}: ${why}`, stat ? 126 : 127);
  }
  const script = textAt(call, word, 126) ?? '';
  if (!SHELL_LINE.test(script)) throw call.session.lacks(`the program that runs ${word}`);
  await runAs(call, script, call.args);
}

export const SHELLS: Record<string, Program> = {
  bash,
  sh: bash,
  [replacing('eval')]: (call) => runInPlace(call, call.args.join(' ')),
  [replacing('source')]: source,
  [replacing('.')]: source,
  [START]: start,
};
