import { head, tail } from './text.ts';

/** A value as a failed check shows it. */
export function show(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value);
  return text.length > 600
    ? `${head(text, 300)} … ${tail(text, 200)} (${text.length} characters)`
    : text;
}
