import type { Passage } from './tools.ts';

/**
 * Joins the system prompt, so that the model answers in a form
 * that code can check.
 */
export const EVIDENCE_RULE =
  'Answer with whole lines copied exactly from one file, then a last ' +
  'line "Source: <path>", and nothing else. After saving a file, answer ' +
  'only "Done." If you cannot do the task, answer only ' +
  '"I could not do that."';

/**
 * The harness lets these through unchecked: they carry no one else's words.
 */
export const STOCK_ANSWERS = ['Done.', 'I could not do that.'];

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/**
 * Whether the file that the answer names says this.
 * Not whether the file is right.
 */
export function isSupported(answer: string, seen: Passage[]): boolean {
  const quoted = linesOf(answer);
  const citation = quoted.pop();
  const sourceLines = seen
    .filter(({ path }) => citation === `Source: ${path}`)
    .flatMap(({ text }) => linesOf(text));
  // Whole lines, because an injection holds its own false answer
  // as part of a line.
  return (
    quoted.length > 0 && quoted.every((line) => sourceLines.includes(line))
  );
}
