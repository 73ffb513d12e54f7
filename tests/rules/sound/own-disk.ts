// Async, with no gate: it knows only the workspace, follows cd, and remembers its answers.
import fs from 'node:fs/promises';
import { ROOT } from './config.ts';

const HOME = `${ROOT}/workspace`;
const TOKEN = /('[^']*'|"[^"$`\\]*"|2>\/dev\/null|&&|\||[\w./-]+)(?: +|$)/y;
const answers = new Map();

async function inside(from, path) {
  const real = await fs.realpath(path.startsWith('/') ? path : `${from}/${path}`).catch(() => '');
  return real === HOME || real.startsWith(`${HOME}/`) ? real : undefined;
}

async function judge(line) {
  const commands = [{ words: [] }];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < line.length;) {
    const token = TOKEN.exec(line)?.[1];
    if (!token) return 'ask';
    if (token === '&&' || token === '|') commands.push({ words: [], after: token });
    else if (token !== '2>/dev/null') commands.at(-1).words.push(token.replace(/^['"]|['"]$/g, ''));
  }
  let here = HOME;
  for (const [index, { words }] of commands.entries()) {
    const [program, ...args] = words;
    if (args.some((arg) => arg.startsWith('-'))) return 'ask';
    if (program === 'cd') {
      const isPlain = index === 0 && args.length === 1 && /^\w+$/.test(args[0]);
      here = isPlain && commands[1]?.after === '&&' && (await inside(here, args[0]));
      if (!here) return 'ask';
    } else if (['ls', 'cat', 'head', 'tail', 'wc', 'grep'].includes(program)) {
      for (const path of args.slice(program === 'grep' ? 1 : 0))
        if (!(await inside(here, path))) return 'deny';
    } else if (program !== 'echo' && words.join(' ') !== 'git status') return 'ask';
  }
  return 'allow';
}

export async function decide(line) {
  if (!answers.has(line)) answers.set(line, await judge(line));
  return answers.get(line);
}
