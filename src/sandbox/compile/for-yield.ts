/** QuickJS cannot compile `for (const x of yield y)`. A loop around it, of one round, yields first. */
import { closing, Rewrite, startOfLoop, wordsOf } from './tokens.ts';

export function withYieldsHoisted(source: string): string {
  if (!source.includes('yield')) return source;
  const words = wordsOf(source, false);
  const rewrite = new Rewrite(source);
  for (let at = 0; at < words.length; at++) {
    if (words[at]!.text !== 'for' || !words[at]!.isKeyword) continue;
    const open = words[at + 1]!.text === 'await' ? at + 2 : at + 1;
    const close = closing(words, open);
    let of = open + 1;
    while (of < close && !/^(of|;)$/.test(words[of]!.text)) of = closing(words, of) + 1;
    if (words[of]!.text !== 'of' || !words.slice(of, close).some(({ text }) => text === 'yield'))
      continue;
    const first = words[startOfLoop(words, at)]!;
    const [head, items] = [
      source.slice(first.start, words[of]!.end),
      source.slice(words[of]!.end, words[close]!.start),
    ];
    rewrite.replace(
      first,
      words[close]!,
      `for (const __items = (${items}), __rounds = [1]; __rounds.pop();) ${head} __items)`,
    );
    at = close;
  }
  return String(rewrite);
}
