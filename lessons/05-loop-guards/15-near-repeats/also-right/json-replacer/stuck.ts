import { sameCall, type Step } from './repeat.ts';

function signature({ tool, args, result }: Step): string {
  const words = new Set<string>();
  JSON.stringify(args, (_key, value: unknown) => {
    if (typeof value !== 'object')
      for (const word of `${value}`.toLowerCase().split(/[^\p{L}\p{Nd}]+/u))
        if (word) words.add(word);
    return value;
  });
  return JSON.stringify([tool, result, ...[...words].sort()]);
}

export function isStuck(history: Step[]): boolean {
  const same = (i: number, j: number) => {
    const [a, b] = [history.at(i), history.at(j)];
    return !!a && !!b && a.result === b.result && sameCall(a, b);
  };
  if (same(-1, -3) && same(-2, -4)) return true;
  return history.length > 2 && new Set(history.slice(-3).map(signature)).size === 1;
}
