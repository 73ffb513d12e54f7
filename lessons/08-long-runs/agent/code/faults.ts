// The scripted provider's bad day. `options.faultSeed` picks which one.
import { options } from './config.ts';
import type { ErrorReply, RawReply } from './host.ts';

let state = Number(options.faultSeed ?? 0);

/** From 0 to 19, in an order that the seed fixes. */
function roll(): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state >>> 16) % 20;
}

/** The reply, ended in the middle of the last text that it appends. */
function cutOff(reply: RawReply): RawReply {
  if (reply.action !== 'tools') return reply;
  const last = reply.calls.at(-1)!;
  if (typeof last.args.text !== 'string') return reply;
  const args = { ...last.args, text: last.args.text.slice(0, -2) };
  const calls = reply.calls.with(-1, { ...last, args });
  return { ...reply, calls, cutOff: true };
}

export function withFaults(reply: RawReply): RawReply | ErrorReply {
  if (!options.faultSeed) return reply;
  const luck = roll();
  if (luck === 0)
    return { action: 'error', status: 503, message: 'Overloaded.' };
  if (luck === 1) return { action: 'error', status: 429, retryAfter: 8 };
  if (luck === 2) return { ...reply, delayMs: 3_600_000 };
  return luck < 6 ? cutOff(reply) : reply;
}
