/** When a `for await` is left early, QuickJS closes the iterator but does not wait for that. Node does. */
import { closing, startOfLoop, type Rewrite, type Word } from './tokens.ts';

/** The last word of the statement that starts here, or -1 when that takes a parser to tell. */
function endOf(words: Word[], start: number): number {
  const first = words[start]!.text;
  if (first === '{') return closing(words, start);
  if (first === 'if') {
    const end = endOf(words, closing(words, start + 1) + 1);
    return end > 0 && words[end + 1]!.text === 'else' ? endOf(words, end + 2) : end;
  }
  if (/^(for|while|do|try|switch)$/.test(first)) return -1;
  for (let at = start; words[at] && words[at]!.text !== '}'; at = closing(words, at) + 1) {
    if (at > start && words[at]!.startsLine) break;
    if (words[at]!.text === ';') return at;
  }
  return -1;
}

/** `at` is the loop's `for`. */
export function awaitClosing(words: Word[], at: number, rewrite: Rewrite): void {
  const head = closing(words, at + 2);
  const end = endOf(words, head + 1);
  if (end < 0) return;
  let of = at + 4;
  while (words[of]!.text !== 'of') of++;
  rewrite.insert(words[startOfLoop(words, at)]!.start, '{ const __loop = {}; try { ');
  rewrite.insert(words[of]!.end, ' __closes(__loop,');
  rewrite.insert(words[head]!.start, ')');
  rewrite.insert(
    words[end]!.end,
    '} catch (e) { __loop.threw = true; throw e } finally { if (__loop.closed) await __loop.closed() } }',
  );
}
