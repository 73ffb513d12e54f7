import { head, tail } from './text.ts';

/** A value as a failed check shows it. */
export function show(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value);
  if (text.length <= 600) return text;
  // Code points, as the lessons count, and without the quotes and escapes that are added here.
  const { length } = [...(typeof value === 'string' ? value : text)];
  return `${head(text, 300)} … ${tail(text, 200)} (${length} characters)`;
}
