import { cut } from '../core/text.ts';
import { Fault } from '../sandbox/faults.ts';
import type { Guest } from '../sandbox/guest.ts';
import { changesSinceLast } from './changes-since.ts';
import type { Call, Model, ReplyOrError } from './model.ts';

const isAmount = (value: unknown = 0): boolean => typeof value === 'number' && value >= 0;
const isCall = (value: unknown): boolean => typeof (value as Call | null)?.tool === 'string';

function isReply(value: unknown): value is ReplyOrError {
  if (typeof value === 'string') return true;
  const {
    action,
    text,
    calls,
    status,
    retryAfter,
    delayMs,
    message = '',
  } = (value ?? {}) as Record<string, unknown>;
  if (!isAmount(delayMs)) return false;
  if (action === 'tools') return Array.isArray(calls) && calls.length > 0 && calls.every(isCall);
  if (action === 'error')
    return Number.isInteger(status) && isAmount(retryAfter) && typeof message === 'string';
  return action === 'tool' ? isCall(value) : action === 'finish' && typeof text === 'string';
}

/** Asks the program's own `mock.ts`, in a guest that has no disk and shares nothing with the harness. */
export function mockModel(openGuest: () => Promise<Guest>): Model {
  let guest: Promise<Guest> | undefined;
  const changesIn = changesSinceLast();
  return async (request) => {
    const delta = changesIn(request);
    const reply = await (await (guest ??= openGuest())).enter<unknown>({ kind: 'mock', delta });
    if (isReply(reply)) return { reply };
    const wanted =
      'text, { action: "tool", tool, args }, { action: "tools", calls }, { action: "finish", text } or { action: "error", status }';
    const got = cut(String(JSON.stringify(reply)), 200);
    throw new Fault('crashed', { message: `mockModel must return ${wanted}. It returned ${got}.` });
  };
}
