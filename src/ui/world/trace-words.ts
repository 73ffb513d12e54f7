import { shortPath } from '../../disk/entries.ts';
import type { EffectOp } from '../../disk/journal.ts';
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

export function hopInWords({ move, name, at, target }: Hop): string {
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
  const [rule] = policy.deciding(place);
  const doing = op === 'read' ? 'reading' : 'writing';
  if (!rule) return 'No rule holds that place, so it is closed.';
  return `The rule for ${shortPath(rule.path)} ${policy.allows(op, place) ? 'allows' : 'forbids'} ${doing}.`;
}
