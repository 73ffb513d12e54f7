import { expand } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { readLine } from './read-line.ts';

const PROGRAMS = new Set(['cat', 'echo', 'grep', 'head', 'ls', 'tail', 'wc']);

export function decide(line: string) {
  for (const { words, reads, writes, unread } of readLine(line)) {
    const name = words[0]?.text;
    if (unread || !PROGRAMS.has(name)) return 'ask';
    const opened = [...reads];
    for (const { text, isGlob } of words.slice(1)) {
      if (isGlob) opened.push(...(expand(text) ?? ['/']));
      else if (name !== 'echo' && !/^-\w$/.test(text)) opened.push(text);
    }
    if (!opened.every(mayRead) || !writes.every(mayWrite)) return 'deny';
  }
  return 'allow';
}
