import { cut } from '../core/text.ts';
import { Fault } from '../sandbox/faults.ts';
import type { Guest } from '../sandbox/guest.ts';
import type { Model, ModelReply } from './model.ts';

function isReply(value: unknown): value is ModelReply {
  if (typeof value === 'string') return true;
  const { action, tool, text } = (value ?? {}) as Record<string, unknown>;
  return (
    (action === 'tool' && typeof tool === 'string') ||
    (action === 'finish' && typeof text === 'string')
  );
}

/** Asks the program's own `mock.ts`, in a guest that has no disk and shares nothing with the harness. */
export function mockModel(openGuest: () => Promise<Guest>): Model {
  let guest: Promise<Guest> | undefined;
  return async ({ delta }) => {
    const reply = await (await (guest ??= openGuest())).enter<unknown>({ kind: 'mock', delta });
    if (isReply(reply)) return { reply };
    const wanted = 'text, { action: "tool", tool, args } or { action: "finish", text }';
    const got = cut(String(JSON.stringify(reply)), 200);
    throw new Fault('crashed', { message: `mockModel must return ${wanted}. It returned ${got}.` });
  };
}
