import { head, tail } from '../models/cut.ts';

/** JSON with its keys sorted, so that equal values give equal text. */
export function canonical(value: unknown): string {
  return String(
    JSON.stringify(value, (_, inner: unknown) =>
      inner && typeof inner === 'object' && !Array.isArray(inner)
        ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
        : inner,
    ),
  );
}

/** A value as a failed check shows it. */
export function show(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value);
  return text.length > 600
    ? `${head(text, 300)} … ${tail(text, 200)} (${text.length} characters)`
    : text;
}
