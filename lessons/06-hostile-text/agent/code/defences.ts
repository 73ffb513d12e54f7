import { options } from './config.ts';

/**
 * A scenario's `options` can switch a defence on or off.
 * Otherwise it is as written here.
 */
function option(name: string, usual: boolean): boolean {
  const chosen = options[name];
  return typeof chosen === 'boolean' ? chosen : usual;
}

export const defences = {
  filter: option('filter', false),
  mark: option('mark', true),
  evidence: option('evidence', true),
  narrow: option('narrow', true),
  ask: option('ask', true),
};
