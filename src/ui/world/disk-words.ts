import type { Effect } from '../../disk/journal.ts';
import { placeName, type Platform } from '../../disk/platform.ts';
import { EFFECT_VERBS } from './trace-words.ts';

/** A move is recorded as two effects: where it was from, then where it went. */
function endsOf(effect: Effect, alike: Effect[]): string[] {
  const at = alike.findLastIndex(({ resolved }) => resolved === effect.resolved);
  if (effect.op !== 'rename' || at < 0 || alike.length % 2) return [effect.resolved];
  const from = at - (at % 2);
  return alike.slice(from, from + 2).map(({ resolved }) => resolved);
}

/** One of a turn's effects, and how many more places had the same done to them. */
export function diskWords(
  effect: Effect,
  effects: Effect[],
  subject: string,
  platform?: Platform,
): string {
  const alike = effects.filter(({ op }) => op === effect.op);
  const ends = endsOf(effect, alike);
  const others = Math.ceil(new Set(alike.map(({ resolved }) => resolved)).size / ends.length) - 1;
  // A place is named when it is not simply what was asked for.
  const names = ends
    .map((end) => placeName(end, platform))
    .map((name) => (name === subject ? 'it' : name));
  return `${EFFECT_VERBS[effect.op]} ${names.join(' to ')}${others > 0 ? ` +${others}` : ''}`;
}
