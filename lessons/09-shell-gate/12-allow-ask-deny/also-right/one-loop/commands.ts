import { expand, withAllBelow } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { unwrap, useOf } from './programs.ts';
import { readLine } from './read-line.ts';

export function decide(line: string): 'allow' | 'ask' | 'deny' {
  let isSure = true;
  for (const { words, reads, writes, unread } of readLine(line)) {
    const inner = unwrap(words);
    if (/^(.*\/)?(sudo|curl|wget)$/.test(inner[0]?.text)) return 'deny';
    isSure &&= !unread;
    if (unread) continue;
    const use = useOf(inner);
    const opened = [...reads];
    isSure &&= !!use;
    for (const { text, isGlob } of use?.files ?? []) {
      const paths = isGlob ? expand(text) : [text];
      isSure &&= !!paths;
      for (const path of paths ?? []) opened.push(...(use!.descends ? withAllBelow(path) : [path]));
    }
    if (!opened.every(mayRead) || !writes.every(mayWrite)) return 'deny';
  }
  return isSure ? 'allow' : 'ask';
}
