// It reads one character at a time, and knows each program's options.
import { checkRead, checkWrite } from './gate.ts';

const FLAGS = new Map([
  ['ls', /^-[la1]+$/],
  ['cat', /^-n$/],
  ['head', /^-n?\d+$/],
  ['wc', /^-[lwc]+$/],
  ['grep', /^-[incv]+$/],
  ['sort', /^-[rnu]+$/],
]);

function scan(line) {
  const tokens = [];
  let word;
  const end = () => {
    if (word !== undefined) tokens.push({ word });
    word = undefined;
  };
  for (let at = 0; at < line.length; at++) {
    const mark = line[at];
    const operator = /^(&&|\|\||>>|[;|\n<>])/.exec(line.slice(at, at + 2))?.[0];
    if (mark === ' ' || mark === '\t') end();
    else if (mark === "'" || mark === '"') {
      const close = line.indexOf(mark, at + 1);
      if (close < 0) return undefined;
      const text = line.slice(at + 1, close);
      if (mark === '"' && /[$`\\]/.test(text)) return undefined;
      word = (word ?? '') + text;
      at = close;
    } else if (operator) {
      const isStream = /^[<>]/.test(operator) && /^\d+$/.test(word ?? '');
      if (isStream && !/(^|[ \t])2$/.test(line.slice(0, at))) return undefined;
      if (isStream) word = undefined;
      end();
      tokens.push({ operator });
      at += operator.length - 1;
    } else if (/[\w./-]/.test(mark)) word = (word ?? '') + mark;
    else return undefined;
  }
  end();
  return tokens;
}

function passes(check, path) {
  if (path === '/dev/null') return true;
  try {
    check(path.startsWith('/') ? path : `workspace/${path}`);
    return true;
  } catch {
    return false;
  }
}

function isSafe([program, ...args]) {
  if (program === 'echo') return true;
  if (program === 'env') return isSafe(args);
  const flags = FLAGS.get(program);
  if (!flags) return false;
  if (args.some((arg) => arg.startsWith('-') && !flags.test(arg))) return false;
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const files = program === 'grep' ? operands.slice(1) : operands;
  return files.every((file) => passes(checkRead, file));
}

export function decide(line) {
  const tokens = scan(line);
  if (!tokens) return 'ask';
  const commands = [[]];
  while (tokens.length > 0) {
    const { word, operator } = tokens.shift();
    if (!operator) commands.at(-1).push(word);
    else if (/^[<>]/.test(operator)) {
      const target = tokens.shift()?.word;
      if (!target) return 'ask';
      if (!passes(operator === '<' ? checkRead : checkWrite, target)) return 'deny';
    } else commands.push([]);
  }
  return commands.every(isSafe) ? 'allow' : 'ask';
}
