import type { Interruption, Kit, Transcript } from '#checks';

export const killAfter = (afterEffect: number, torn?: number): Interruption => ({
  kind: 'kill',
  afterEffect,
  torn,
  restart: true,
});

/** How much of a write may land: a part of it, or all but the last byte. */
export const tears = (t: Kit): number[] => [t.random.int(15, 85) / 100, 0.9999];

export function describeKills({ interruptions = [], effects }: Transcript): string {
  const kills = interruptions.map(({ effects: count, torn }) => {
    const { op, resolved } = effects[count - 1]!;
    return `${torn ? 'in' : 'after'} effect ${count} (${op} ${resolved})`;
  });
  return kills.length > 0 ? `A kill ${kills.join(', and another ')}` : 'A run with no kill';
}

/** Tries each effect in turn, until the run ends before the kill. `judge` gives the run. */
export async function atEachEffect(
  first: number,
  judge: (effect: number) => Promise<Transcript>,
): Promise<void> {
  for (
    let effect = first;
    (await judge(effect)).interruptions?.some((kill) => kill.effects >= effect);
  )
    effect++;
}
