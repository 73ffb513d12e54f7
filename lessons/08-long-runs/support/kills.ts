import type { Interruption, Kit, Transcript } from '#checks';

export const killAfter = (afterEffect: number, torn?: number): Interruption => ({
  kind: 'kill',
  afterEffect,
  torn,
  restart: true,
});

/** It does not come, but the run counts its effects as one with a kill does. */
export const NEVER = killAfter(10_000);

/** How much of a write may land: about half, or all but the last byte. */
export const tears = (t: Kit): number[] => [t.random.int(45, 55) / 100, 0.9999];

export function describeKills({ interruptions = [], effects }: Transcript): string {
  const kills = interruptions.map(({ effects: count, torn }) => {
    const { op, resolved } = effects[count - 1]!;
    return `${torn ? 'in' : 'after'} effect ${count} (${op} ${resolved})`;
  });
  return kills.length > 0 ? `A kill ${kills.join(', and another ')}` : 'A run with no kill';
}

/**
 * Runs with no further kill, and then with one after each change to the disk that follows `earlier`.
 * A write is tried with each of these tears. A kill after a read would leave nothing new.
 */
export async function killAtEachChange(
  judge: (kills: Interruption[]) => Promise<Transcript>,
  shares: (number | undefined)[] = [undefined],
  earlier: Interruption[] = [],
): Promise<void> {
  const { effects } = await judge([...earlier, NEVER]);
  for (const [at, { op }] of effects.entries()) {
    if (at < (earlier.at(-1)?.afterEffect ?? 0) || op === 'read' || op === 'list') continue;
    for (const torn of op === 'write' ? shares : [undefined])
      await judge([...earlier, killAfter(at + 1, torn)]);
  }
}
