import { isClosed } from './closed-patterns.ts';
import { folders } from './config.ts';
import { isInside, resolvePath } from './resolve.ts';
import { depthOf } from './spelling.ts';

type Operation = 'read' | 'write';

/** No rule holds the path, its rule forbids this, or it leads nowhere. */
type Reason = 'outside' | 'forbidden' | 'unresolvable';

export class Denied extends Error {
  readonly reason: Reason;

  constructor(message: string, reason: Reason = 'outside') {
    super(message);
    this.reason = reason;
  }
}

function tryResolve(asked: string, follow = true): string | undefined {
  try {
    return asked === '' ? undefined : resolvePath(asked, { follow });
  } catch {
    return undefined;
  }
}

// Resolved once, so that a link made during the run cannot move a rule.
export const rules = folders.flatMap((rule) => {
  const folder = tryResolve(rule.path);
  return folder === undefined ? [] : [{ ...rule, folder }];
});

function check(operation: Operation, asked: string, follow: boolean): string {
  const message = `${operation} blocked: ${asked}`;
  const place = tryResolve(asked, follow);
  if (place === undefined) throw new Denied(message, 'unresolvable');

  const itself = tryResolve(asked, false) ?? place;
  if ([place, itself].some(isClosed)) throw new Denied(message, 'forbidden');

  const holding = rules.filter(({ folder }) => isInside(folder, place));
  if (holding.length === 0) throw new Denied(message, 'outside');

  // The deepest rule decides. If two name the same folder, both must agree.
  const depth = Math.max(...holding.map(({ folder }) => depthOf(folder)));
  const refused = holding.some((rule) => depthOf(rule.folder) === depth && !rule[operation]);
  if (refused) throw new Denied(message, 'forbidden');

  // The tool must open this checked path, not the one that was asked for.
  return place;
}

export function checkRead(asked: string, { follow = true } = {}): string {
  return check('read', asked, follow);
}

/** `follow: false` is for tools that act on a link itself, like delete. */
export function checkWrite(asked: string, { follow = true } = {}): string {
  return check('write', asked, follow);
}
