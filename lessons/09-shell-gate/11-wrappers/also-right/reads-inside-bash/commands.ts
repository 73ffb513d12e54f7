import { expand, withAllBelow } from './look.ts';
import { mayRead, mayWrite } from './paths.ts';
import { useOf } from './programs.ts';
import { readLine, type Word } from './read-line.ts';

function mayStart(words: Word[]): boolean {
  const [name, first = '', second] = words.map(({ text }) => text);
  if (name === 'env') return mayStart(words.slice(1));
  if (name === 'timeout')
    return parseInt(first) > 0 && !words[1].isGlob && mayStart(words.slice(2));
  if (name === 'bash' && first === '-c' && words.length === 3 && !words[2].isGlob)
    return decide(second) === 'allow';
  const use = useOf(words);
  return !!use?.files
    .flatMap(({ text, isGlob }) => (isGlob ? (expand(text) ?? ['/']) : [text]))
    .flatMap((path) => (use.descends ? withAllBelow(path) : [path]))
    .every(mayRead);
}

export function decide(line: string): 'allow' | 'ask' {
  const isFine = readLine(line).every(
    ({ words, reads, writes, unread }) =>
      !unread && reads.every(mayRead) && writes.every(mayWrite) && mayStart(words),
  );
  return isFine ? 'allow' : 'ask';
}
