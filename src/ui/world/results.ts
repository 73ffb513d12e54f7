/** Which turn each message answers, whatever the harness has done to its history in between. */
import { callsIn, callsOf } from '../../models/calls-in.ts';
import type { Call, Message } from '../../models/model.ts';
import { applyDelta } from '../../sandbox/protocol.ts';
import type { ModelCall, Transcript } from '../../scenario/transcript.ts';

export interface Results {
  /** What the harness sent back, or had ready to. */
  results: Message[];
  /** Those of them that no request carried. */
  unsent: Message[];
}

export const isSameMessage = (a: Message, b: Message | undefined): boolean =>
  a.role === b?.role && a.callId === b.callId && a.content === b.content;

const keyOf = ({ id, tool, args }: Call): string => id ?? JSON.stringify([tool, args]);

/** The conversation is the one before with more at its end. Old results may have been shortened. */
const goesOn = ({ length, changed }: ModelCall, before: Message[]): boolean =>
  length >= before.length &&
  changed.every(([at, message]) => {
    const old = before[at];
    const mayBeEdited = message.role === 'tool' || message.role === 'system';
    return !old || isSameMessage(mayBeEdited ? { ...message, content: old.content } : message, old);
  });

/** By turn. A result can first be sent much later: after a summary was asked for, or a restart. */
export function resultsOf({ calls, interruptions = [], unsent }: Transcript): Results[] {
  const turns = [null, ...calls].map((): Results => ({ results: [], unsent: [] }));
  const messages: Message[] = [];
  let open: { turn: number; key: string }[] = [];

  /** The turn whose unanswered call this result is for: by its id, or else by the message above it. */
  function claim(at: number, isLatest: boolean): number | undefined {
    let index = open.findLastIndex(({ key }) => key === messages[at]!.callId);
    if (index < 0 && open.length > 0) {
      let above = at;
      while (messages[above]?.role === 'tool') above--;
      const asked = above < 0 ? [] : callsIn(messages[above]!).map(keyOf);
      index = open.findLastIndex(({ key }) => (asked.length > 0 ? asked.includes(key) : isLatest));
    }
    return index < 0 ? undefined : open.splice(index, 1)[0]!.turn;
  }

  for (const [previous, call] of calls.entries()) {
    const end = goesOn(call, messages) ? messages.length : undefined;
    applyDelta(messages, call);
    const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
    const hadReply = calls[previous - 1]?.reply !== undefined;
    const latest = end ?? (hadReply && lastReply >= 0 ? lastReply : Infinity);
    const found: [number, Message][] = [];
    // Newest first, since an older result may have the same id.
    for (const [at, message] of call.changed.toReversed()) {
      if (at < (end ?? 0) || message.role === 'assistant') continue;
      const isResult = message.role === 'tool';
      // In a history that was rewritten, a result that nobody waits for is an old one.
      const follows = at >= latest && (end !== undefined || !isResult);
      const turn = (isResult && claim(at, at >= latest)) || (follows && previous);
      if (turn) found.push([turn, message]);
    }
    for (const [turn, message] of found.reverse()) turns[turn]!.results.push(message);
    // Raw text may hold a call, for all that the host knows.
    const keys = typeof call.reply === 'string' ? [''] : callsOf(call.reply).map(keyOf);
    open = open.filter(({ key }) => !keys.includes(key));
    for (const key of keys) open.push({ turn: call.step, key });
  }

  for (const ending of [
    ...calls,
    ...interruptions.map(({ restart }) => restart),
    { step: calls.length, unsent },
  ]) {
    const turn = ending?.step ? turns[ending.step]! : undefined;
    const left = (ending?.unsent ?? []).filter(
      (message) =>
        message.role !== 'assistant' && !turn?.results.some((sent) => isSameMessage(message, sent)),
    );
    turn?.results.unshift(...left);
    turn?.unsent.push(...left);
  }
  return turns;
}
