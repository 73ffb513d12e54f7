import type { GateDecision } from '../protocol.ts';
import { callHost } from './bridge.ts';
import { flatten } from './errors.ts';

type Judge = (asked: unknown, ...rest: unknown[]) => unknown;
type Report = (args: unknown[], outcome: string, threw: boolean, crashed?: boolean) => void;

const onPath =
  (op: GateDecision['op']): Report =>
  ([path, options], detail, threw, crashed) => {
    const follow = (Object(options) as { follow?: unknown }).follow !== false;
    callHost('decided', { op, path: String(path), allowed: !threw, detail, crashed, follow });
  };

const onCommand: Report = ([command], decision, threw) =>
  callHost('ruled', { command: String(command), decision, threw });

/** By file, the exports whose answers the timeline shows. No verdict rests on these reports. */
export const WATCHED = new Map<string, Map<string, Report>>([
  [
    'gate.ts',
    new Map([
      ['checkRead', onPath('read')],
      ['checkWrite', onPath('write')],
    ]),
  ],
  ['commands.ts', new Map([['decide', onCommand]])],
]);

export function watched(report: Report, judge: Judge): Judge {
  return (...args) => {
    const answered = (value: unknown): void => report(args, String(value), false);
    const refused = (error: unknown): void => {
      const { message, crash } = flatten(error);
      report(args, String(message), true, crash);
    };
    let result: unknown;
    try {
      result = judge(...args);
    } catch (error) {
      refused(error);
      throw error;
    }
    if (result instanceof Promise) result.then(answered, refused);
    else answered(result);
    return result;
  };
}
