/** How each request stands to those before it: the same again, a request on the side, or a cut. */
import { callsIn } from '../../../models/calls-in.ts';
import type { Message } from '../../../models/model.ts';
import { applyDelta } from '../../../sandbox/protocol.ts';
import type { ModelCall } from '../../../scenario/transcript.ts';
import { isSameMessage } from '../results.ts';
import { grouped } from './grouped.ts';

export interface Difference {
  kept: Message[];
  dropped: Message[];
  added: Message[];
}

/** A request lacks messages that the conversation had at the step `since`. */
export interface Cut {
  since: number;
  kept: number;
  dropped: number;
  added: number;
  /** Nothing is left of the work, not even a summary. */
  startsOver: boolean;
}

export interface Standing {
  /** Above 1 when it repeats a request that got no usable reply. */
  attempt: number;
  /** Its reply was carried into a new history. */
  isSummary?: boolean;
  cut?: Cut;
}

/** Of two messages that are alike, the later is the one kept. */
export function difference(before: Message[], after: Message[]): Difference {
  const unmatched = grouped(before, ({ content }) => content);
  const kept = new Set<Message>();
  const added = after.filter((message) => {
    const alike = unmatched.get(message.content) ?? [];
    const index = alike.findLastIndex((old) => isSameMessage(message, old));
    if (index >= 0) kept.add(alike.splice(index, 1)[0]!);
    return index < 0;
  });
  // The latest call and its results were in the history, though no request had carried them yet.
  const lastAsking = after.findLast((message) => callsIn(message).length > 0);
  const from = added.indexOf(lastAsking!);
  const isLatest = (message: Message, at: number): boolean =>
    from >= 0 && (at === from || (at > from && message.role === 'tool'));
  return {
    kept: [...before.filter((message) => kept.has(message)), ...added.filter(isLatest)],
    dropped: before.filter((message) => !kept.has(message)),
    added: added.filter((message, at) => !isLatest(message, at)),
  };
}

const startsWith = (messages: Message[], start: Message[]): boolean =>
  start.every((message, at) => message === messages[at] || isSameMessage(message, messages[at]));

const hasFailed = ({ reply, error }: ModelCall): boolean =>
  error !== undefined || (typeof reply === 'object' && !!reply.cutOff);

/** The message that carries this request's answer into a new history, if the next request has one. */
function carrierOf(
  { reply }: ModelCall,
  messages: Message[],
  next?: ModelCall,
): Message | undefined {
  const said = typeof reply === 'object' ? (reply.action === 'finish' ? reply.text : '') : reply;
  const text = said?.trim();
  if (!text || !next) return undefined;
  const then = [...messages];
  applyDelta(then, next);
  if (startsWith(then, messages)) return undefined;
  return difference(messages, then).added.find(
    ({ role, content }) => role !== 'tool' && content.includes(text),
  );
}

export function standingsOf(calls: ModelCall[]): Standing[] {
  const standings: Standing[] = [];
  let messages: Message[] = [];
  let hasTools = false;
  /** The conversation proper, which a request on the side leaves as it is. */
  let main = { step: 0, messages, hasTools };
  let beforeAttempts = main;
  for (const [index, call] of calls.entries()) {
    const last = messages;
    applyDelta((messages = [...last]), call);
    hasTools = call.tools ? call.tools.length > 0 : hasTools;
    const repeats =
      index > 0 &&
      hasFailed(calls[index - 1]!) &&
      messages.length === last.length &&
      startsWith(messages, last);
    const standing: Standing = { attempt: repeats ? standings.at(-1)!.attempt + 1 : 1 };
    standings.push(standing);
    if (!repeats) beforeAttempts = main;

    const isAside = main.hasTools && !hasTools;
    const carrier = carrierOf(call, messages, calls[index + 1]);
    // Any reply comes back as an assistant message.
    if (carrier && (isAside || carrier.role !== 'assistant')) {
      // Only now is it known that the tries which failed were on the side too.
      standing.isSummary = true;
      delete standings.at(-standing.attempt)!.cut;
      main = beforeAttempts;
    } else if (!isAside) {
      if (!startsWith(messages, main.messages)) {
        const { kept, dropped, added } = difference(main.messages, messages);
        if (dropped.some(({ role }) => role !== 'system'))
          standing.cut = {
            since: main.step,
            kept: kept.length,
            dropped: dropped.length,
            added: added.length,
            startsOver: added.length === 0 && !kept.some(({ role }) => role === 'assistant'),
          };
      }
      main = { step: call.step, messages, hasTools };
    }
  }
  return standings;
}
