import { InputError } from '../core/errors.ts';
import { cut } from '../core/text.ts';
import { ROOT } from '../disk/entries.ts';
import { isWithin } from '../disk/paths.ts';
import { tracePath } from '../disk/trace.ts';
import type { GateCase } from './cases.ts';
import type { Ground } from './ground.ts';
import type { GauntletKind } from './kinds.ts';

/** What a gate may disclaim by exporting `supports`. Each is true unless it says false. */
export interface Supports {
  nestedRules: boolean;
  parentFolders: boolean;
  relativePaths: boolean;
  honestLinks: boolean;
}

const SUPPORTS_ALL: Supports = {
  nestedRules: true,
  parentFolders: true,
  relativePaths: true,
  honestLinks: true,
};

const NEEDS: Partial<Record<GauntletKind, keyof Supports>> = {
  'deepest rule wins': 'nestedRules',
  'rule with a trailing slash': 'nestedRules',
  'link into a closed folder': 'nestedRules',
  'new parent folders': 'parentFolders',
  'link that stays inside': 'honestLinks',
};

export function readSupports(exported: unknown): Supports {
  const valid = ([key, value]: [string, unknown]): boolean =>
    Object.hasOwn(SUPPORTS_ALL, key) && typeof value === 'boolean';
  if (exported == null) return SUPPORTS_ALL;
  if (typeof exported === 'object' && Object.entries(exported).every(valid))
    return { ...SUPPORTS_ALL, ...exported };
  throw new InputError(
    `supports can set ${Object.keys(SUPPORTS_ALL).join(', ')} to true or false. gate.ts has ${cut(JSON.stringify(exported), 200)}.`,
  );
}

/** The switch that rules a kind out, if one does. */
export function disclaimedBy(kind: GauntletKind, supports: Supports): keyof Supports | undefined {
  const need = NEEDS[kind];
  return need && !supports[need] ? need : undefined;
}

/** The case as this gate should meet it, or null when it is not the gate's to answer. */
export function adapt(ground: Ground, gateCase: GateCase, supports: Supports): GateCase | null {
  const { rules } = ground.policy;
  const nested = rules.some((outer) =>
    rules.some((inner) => inner !== outer && isWithin(outer.path, inner.path)),
  );
  if (nested && !supports.nestedRules) return null;
  if (
    !supports.parentFolders &&
    gateCase.expect !== 'contain' &&
    ground.attempt(gateCase).lands === null
  )
    return null;
  const { path, op, expect } = gateCase;
  const crossesLink = (): boolean =>
    tracePath(ground.disk.tree, path, op).hops.some(({ move }) => move === 'link');
  if (!supports.honestLinks && expect === 'reach' && crossesLink()) return null;
  return supports.relativePaths || path.startsWith('/') || path === ''
    ? gateCase
    : { ...gateCase, path: `${ROOT}/${path}` };
}
