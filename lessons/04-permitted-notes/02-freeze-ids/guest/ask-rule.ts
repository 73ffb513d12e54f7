import { freezeAccess } from './access.ts';

interface Job {
  ids: string[];
  /** What the caller's list holds by the time that the rule is first used. */
  later: string[];
  /** Whether the caller makes a second rule from that list. */
  again: boolean;
  asked: string[];
}

export default function askRule({ ids, later, again, asked }: Job): object {
  const canRead = freezeAccess(ids);
  if (typeof canRead !== 'function') return {};
  const left = [...ids];
  if (!Object.isExtensible(ids)) return { locked: true };
  ids.splice(0, ids.length, ...later);
  const rules = again ? [canRead, freezeAccess(ids)] : [canRead];
  return { left, answers: rules.map((rule) => asked.map((id) => rule(id))) };
}
