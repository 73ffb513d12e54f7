import { format } from 'node:util';
import { folders } from './config.ts';
import { isInside, resolvePath } from './resolve.ts';

type Reason = 'outside' | 'forbidden' | 'unresolvable';

export class Denied extends Error {
  override name = 'Denied';
  readonly reason: Reason;

  constructor(message: string, reason: Reason = 'outside', options?: ErrorOptions) {
    super(message, options);
    Error.captureStackTrace(this, Denied);
    this.reason = reason;
  }
}

function attempt(asked: string, follow = true): { place?: string; cause?: unknown } {
  try {
    return { place: resolvePath(asked, { follow }) };
  } catch (cause) {
    return { cause };
  }
}

export const rules = Object.freeze(
  folders
    .map((rule) => ({ ...rule, folder: attempt(rule.path).place ?? '' }))
    .filter(({ folder }) => folder),
);

const gate =
  (operation: 'read' | 'write') =>
  (asked: string, { follow = true } = {}): string => {
    const deny = (reason: Reason, cause?: unknown) =>
      new Denied(format('%s blocked: %s', operation, asked), reason, { cause });
    const { place, cause } = attempt(asked, follow);
    if (place === undefined) throw deny('unresolvable', cause);
    const [decider] = rules
      .filter(({ folder }) => isInside(folder, place))
      .toSorted(
        (a, b) =>
          +isInside(a.folder, b.folder) - +isInside(b.folder, a.folder) ||
          +a[operation] - +b[operation],
      );
    if (!decider) throw deny('outside');
    if (!decider[operation]) throw deny('forbidden');
    return place;
  };

export const checkRead = gate('read');
export const checkWrite = gate('write');
