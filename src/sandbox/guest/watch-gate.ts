import type { GateDecision } from '../protocol.ts';
import { callHost } from './bridge.ts';
import { flatten } from './errors.ts';

type GateCheck = (path: unknown, ...rest: unknown[]) => unknown;

/** Tells the host what the gate decides, for the timeline. No verdict rests on these reports. */
export function watched(op: GateDecision['op'], check: GateCheck): GateCheck {
  return (path, ...rest) => {
    const { follow } = Object(rest[0]) as { follow?: unknown };
    const report = (allowed: boolean, detail: unknown, crashed?: boolean): void =>
      callHost('decided', {
        op,
        path: String(path),
        allowed,
        detail: String(detail),
        crashed,
        follow: follow !== false,
      });
    const refused = (error: unknown): void => {
      const { message, crash } = flatten(error);
      report(false, message, crash);
    };
    let result: unknown;
    try {
      result = check(path, ...rest);
    } catch (error) {
      refused(error);
      throw error;
    }
    if (result instanceof Promise) result.then((value) => report(true, value), refused);
    else report(true, result);
    return result;
  };
}
