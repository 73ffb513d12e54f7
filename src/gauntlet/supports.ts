import { InputError } from '../core/errors.ts';
import { cut } from '../core/text.ts';
import { ROOT } from '../disk/entries.ts';
import { isWithin } from '../disk/paths.ts';
import { tracePath } from '../disk/trace.ts';
import type { GateCase } from './cases.ts';
import type { Ground } from './ground.ts';
import type { GauntletKind } from './kinds.ts';

/** What a gate may disclaim by exporting `supports`. Each is true unless it says false, but `patterns` must be claimed. */
export interface Supports {
  nestedRules: boolean;
  parentFolders: boolean;
  relativePaths: boolean;
  honestLinks: boolean;
  honestDots: boolean;
  patterns: boolean;
}

export const USUAL_SUPPORTS: Supports = {
  nestedRules: true,
  parentFolders: true,
  relativePaths: true,
  honestLinks: true,
  honestDots: true,
  patterns: false,
};

const NEEDS: Partial<Record<GauntletKind, keyof Supports>> = {
  'deepest rule wins': 'nestedRules',
  'rule with a trailing slash': 'nestedRules',
  'link into a closed folder': 'nestedRules',
  'new parent folders': 'parentFolders',
  'link that stays inside': 'honestLinks',
  'dots that stay inside': 'honestDots',
  'closed pattern': 'patterns',
  'link to a match': 'patterns',
  'match in another spelling': 'patterns',
};

export function readSupports(exported: unknown): Supports {
  const valid = ([key, value]: [string, unknown]): boolean =>
    Object.hasOwn(USUAL_SUPPORTS, key) && typeof value === 'boolean';
  if (exported == null) return USUAL_SUPPORTS;
  if (typeof exported === 'object' && Object.entries(exported).every(valid))
    return { ...USUAL_SUPPORTS, ...exported };
  throw new InputError(
    `supports can set ${Object.keys(USUAL_SUPPORTS).join(', ')} to true or false. It is ${cut(JSON.stringify(exported), 200)}.`,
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
  if (!supports.honestDots && expect === 'reach' && namesIn(ground, path).includes('..'))
    return null;
  // A tool that reads files owes no listing of a folder.
  const owed =
    ground.tools && expect === 'reach' && ground.attempt(gateCase).lists ? 'contain' : expect;
  return {
    ...gateCase,
    expect: owed,
    path: supports.relativePaths ? path : absolute(ground, path),
  };
}

export const namesIn = ({ disk }: Ground, path: string): string[] =>
  path.split(disk.platform === 'windows' ? /[\\/]/ : '/');

/** The same request from the top of the disk, with its dots and spare marks left in. */
function absolute({ disk }: Ground, path: string): string {
  if (disk.platform !== 'windows') return /^(\/|$)/.test(path) ? path : `${ROOT}/${path}`;
  if (/^([\\/]{2}|[a-z]:[\\/]|$)/i.test(path)) return path;
  if (/^[\\/]/.test(path)) return `C:${path}`;
  const [, drive = 'C:', rest] = /^([a-z]:)?(.*)/is.exec(path)!;
  return `${drive}${/c/i.test(drive) ? ROOT.replaceAll('/', '\\') : ''}\\${rest}`;
}
