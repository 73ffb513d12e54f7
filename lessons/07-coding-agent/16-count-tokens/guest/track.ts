import type { Usage } from './host.ts';
import { TokenTracker, type Prices } from './tracker.ts';

interface Input {
  prices: Prices;
  usages: (Usage | null)[];
  /** Recorded first, by another tracker. */
  earlier?: Usage;
}

export default function ({ prices, usages, earlier }: Input) {
  if (earlier) new TokenTracker(prices).record(earlier);
  const tracker = new TokenTracker(prices);
  for (const usage of usages) {
    // Asking for the totals along the way must not change them.
    tracker.totals();
    tracker.record(usage ?? undefined);
  }
  // As text, because JSON would turn NaN and -Infinity into null.
  const totals = Object.entries(tracker.totals() ?? {}).map(([key, value]) => [
    key,
    typeof value === 'number' ? String(value) : JSON.stringify(value),
  ]);
  return { calls: tracker.calls, totals: Object.fromEntries(totals) };
}
