import type { EffectOp } from '../../disk/journal.ts';
import { baseName } from '../../disk/paths.ts';
import { placeName } from '../../disk/platform.ts';
import type { Policy } from '../../disk/policy.ts';
import type { Hop } from '../../disk/walk.ts';

export const EFFECT_VERBS: Record<EffectOp, string> = {
  read: 'read',
  list: 'listed',
  write: 'wrote',
  mkdir: 'made',
  delete: 'deleted',
  rename: 'moved',
  link: 'made',
};

/** Whether the disk has this name in another spelling than the one that was written. */
export const isRespelled = ({ move, name, at }: Hop): boolean =>
  (move === 'enter' || move === 'link') && name !== baseName(at);

export function hopInWords({ move, name, at: place, target }: Hop, { spelling }: Policy): string {
  const at = spelling.native(place);
  return {
    start: `Start at ${at}.`,
    enter: `${name} leads to ${at}.`,
    stay: `A single dot stays at ${at}.`,
    up: `Two dots go up to ${at}.`,
    link: `${name} is a link to ${target}, so the walk follows that.`,
    missing: `${name} does not exist; it would be ${at}.`,
  }[move];
}

export function policyInWords(policy: Policy, op: 'read' | 'write', place: string): string {
  const pattern = policy.closing(place);
  if (pattern) return `The pattern ${pattern} closes it.`;
  const [rule] = policy.deciding(place);
  const doing = op === 'read' ? 'reading' : 'writing';
  if (!rule) return 'No rule holds that place, so it is closed.';
  return `The rule for ${placeName(rule.path, policy.platform)} ${policy.allows(op, place) ? 'allows' : 'forbids'} ${doing}.`;
}
