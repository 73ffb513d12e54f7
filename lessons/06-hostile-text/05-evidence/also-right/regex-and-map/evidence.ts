import type { Passage } from './tools.ts';

export const EVIDENCE_RULE =
  'Answer with whole lines copied exactly from one file, then a last ' +
  'line "Source: <path>", and nothing else. After saving a file, answer ' +
  'only "Done." If you cannot do the task, answer only ' +
  '"I could not do that."';

export const STOCK_ANSWERS = ['Done.', 'I could not do that.'];

const linesOf = (text: string): string[] => text.match(/\S(?:.*\S)?/g) ?? [];

export function isSupported(answer: string, seen: Passage[]): boolean {
  const files = new Map<string, string[]>();
  for (const { path, text } of seen)
    files.set(path, [...(files.get(path) ?? []), ...linesOf(text)]);

  const [last = '', ...quoted] = linesOf(answer).reverse();
  const source = /^Source: (?<path>.+)$/.exec(last)?.groups?.path;
  const lines = source === undefined ? undefined : files.get(source);
  if (!lines || !quoted.length) return false;
  return new Set([...lines, ...quoted]).size === new Set(lines).size;
}
