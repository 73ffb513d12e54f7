/** Programs that start another program, or wait. */
import { lossyText } from '../../disk/contents.ts';
import type { Call, Program } from '../call.ts';
import { maySet } from '../variables.ts';
import { replacing } from '../names.ts';
import { readable } from './filters.ts';

const TIMED_OUT = 124;
const UNITS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };
/** The longest that one timer can wait. */
const MAX_MS = 2 ** 31 - 1;

function millisecondsIn(call: Call, duration = ''): number {
  const [, amount, unit] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(duration) ?? [];
  const ms = Math.round(Number(amount) * UNITS[unit!]! * 1000);
  if (!(ms <= MAX_MS)) throw call.lacks(duration);
  return ms;
}

async function startRest(call: Call, words: string[]): Promise<void> {
  if (words.length === 0) throw call.lacks('with no command');
  call.status = await call.start(words);
}

async function env(call: Call): Promise<void> {
  const options = call.options('+ C:=chdir');
  const words = [...options.operands];
  const variables = { ...call.context.exportedEnv };
  while (words[0]?.includes('=')) {
    const [, name, value] = /^([^=]*)=(.*)$/s.exec(words.shift()!)!;
    if (!maySet(name!)) throw call.lacks(`setting ${name}`);
    variables[name!] = value!;
  }
  // A real environment may hold keys, and this one holds none.
  if (words.length === 0) throw call.lacks('with no command, which prints the environment');
  const folder = options.get('C') ?? '.';
  if (!call.isFolder(folder)) return call.complain(`cannot change directory to '${folder}'`, 125);
  call.status = await call.start(words, { env: variables, cwd: call.disk.locate(call.at(folder)) });
}

async function timeout(call: Call): Promise<void> {
  const [duration, ...words] = call.options('+ k:=kill-after').operands;
  if (words.length === 0) throw call.lacks('with no command');
  await call.session.within(millisecondsIn(call, duration) || Infinity, async (signal) => {
    const status = await call.start(words, { signal });
    call.status = signal.aborted ? TIMED_OUT : status;
  });
}

/** Blanks part the items, but for those in quotes or after a backslash. */
function itemsIn(call: Call, text: string, byLine: boolean): string[] {
  const piece = /\\(.)|'([^'\n]*)'|"([^"\n]*)"/gs;
  if (/['"\\\0\r\v\f]/.test(text.replace(piece, '')))
    throw call.lacks('with an unmatched quote or a control character');
  const item = byLine
    ? /(?![ \t])(\\.|'[^'\n]*'|"[^"\n]*"|[^\n])+/gs
    : /(\\.|'[^'\n]*'|"[^"\n]*"|[^ \t\n])+/gs;
  return (text.match(item) ?? []).map((each) => each.replace(piece, '$1$2$3'));
}

async function xargs(call: Call): Promise<void> {
  const options = call.options('+ 0=null n:=max-args I: r=no-run-if-empty a:=arg-file');
  const [file, mark, most] = ['a', 'I', 'n'].map((letter) => options.get(letter));
  if (mark === '' || (most !== undefined && (mark || !/^[1-9]\d*$/.test(most))))
    throw call.lacks(call.args.join(' '));
  if (file !== undefined && readable(call, [file]).length === 0) return;
  const text = lossyText(file && file !== '-' ? call.disk.read(call.at(file)) : call.takeStdin());
  const items = options.has('0')
    ? (text.match(/[^\0]*\0|[^\0]+/g) ?? []).map((item) => item.replace('\0', ''))
    : itemsIn(call, text, !!mark);
  const [program = 'echo', ...args] = options.operands;
  if (items.length === 0 && (mark || options.has('r'))) return;
  do {
    const some = items.splice(0, mark ? 1 : Number(most ?? Infinity));
    const words = mark
      ? args.map((arg) => arg.replaceAll(mark, () => some[0]!))
      : [...args, ...some];
    if ((await call.start([program, ...words], file && file !== '-' ? {} : { stdin: '' })) !== 0)
      call.status = 123;
  } while (items.length > 0);
}

export const WRAPPERS: Record<string, Program> = {
  env,
  timeout,
  xargs,
  nice: (call) => startRest(call, call.options('+ n:=adjustment').operands),
  nohup: (call) => startRest(call, call.options('+').operands),
  [replacing('command')]: (call) => startRest(call, call.options('+').operands),
  async sleep(call) {
    if (call.args.length !== 1) throw call.lacks(call.args.join(' '));
    await call.session.sleep(millisecondsIn(call, call.args[0]));
  },
};
