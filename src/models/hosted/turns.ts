/** A harness's messages as the turns that an adapter sends. */
import { callsIn } from '../calls-in.ts';
import type { Call, Message } from '../model.ts';
import { answeredBy } from '../strict.ts';
import type { Completion, Turn } from './adapter.ts';

const NOT_RUN = 'This call was not run.';
// Anthropic takes only these characters, and OpenAI's Chat Completions only so many.
const PORTABLE_ID = /^[\w-]{1,40}$/;

export function fieldsOf(message: Message | undefined): Record<string, unknown> {
  try {
    return message?.role === 'assistant' ? (JSON.parse(message.content) ?? {}) : {};
  } catch {
    return {};
  }
}

export const resultTurn = (id: string, result: Message | undefined): Turn => ({
  kind: 'result',
  id,
  text: result?.content ?? NOT_RUN,
  isError: !result || !!result.isError,
});

/** A message as text or, for an answer that is among the `unsent`, as the provider gave it. */
export function plainTurn(message: Message, unsent: Set<Completion>): Turn {
  const { role, content } = message;
  if (role !== 'assistant') return { kind: role === 'system' ? 'system' : 'user', text: content };
  const said = [content, fieldsOf(message).text];
  const original = [...unsent].find(
    ({ calls, text }) => calls.length === 0 && text && said.includes(text),
  );
  if (!original) return { kind: 'assistant', text: content };
  unsent.delete(original);
  return { kind: 'completion', blocks: original.blocks };
}

/** The results, which may come in any order, in the order of their calls. */
function inOrderOf(calls: Call[], results: Message[]): Message[] {
  const open = [...calls];
  const ordered: Message[] = [];
  for (const result of results) {
    const call = answeredBy(result, open)!;
    open.splice(open.indexOf(call), 1);
    ordered[calls.indexOf(call)] = result;
  }
  return ordered;
}

const isReplyWith = (written: Call[], { calls }: Completion): boolean =>
  calls.length === written.length &&
  calls.every(({ id, tool, args }, at) => {
    const call = written[at]!;
    return (
      (call.id ?? id) === id &&
      call.tool === tool &&
      JSON.stringify(call.args) === JSON.stringify(args)
    );
  });

/**
 * For messages whose calls and results pair up. A reply goes back as the provider gave it if it is
 * `remembered`, and is otherwise made again from its message. Each id that is sent joins `taken`.
 */
export function turnsAsWritten(
  messages: readonly Message[],
  remembered: readonly Completion[],
  rebuilds: boolean,
  taken: Set<string>,
): Turn[] {
  const unsent = new Set(remembered);
  const sentIds = new Set<string>();

  /** It is the same on every request, or the thinking that follows it would go stale. */
  function freeId(wanted: unknown): string {
    let id = typeof wanted === 'string' && PORTABLE_ID.test(wanted) ? wanted : '';
    for (let count = sentIds.size; !id || sentIds.has(id); count++) id = `earlier_${count}`;
    sentIds.add(id);
    return id;
  }

  function exchange(message: Message, written: Call[], results: Message[]): Turn[] {
    const original = [...unsent].find(
      (each) => isReplyWith(written, each) && !each.calls.some(({ id }) => sentIds.has(id)),
    );
    if (!original && !rebuilds) return [message, ...results].map((each) => plainTurn(each, unsent));
    const calls =
      original?.calls ?? written.map(({ id, tool, args }) => ({ id: freeId(id), tool, args }));
    for (const { id } of calls) [sentIds, taken].forEach((ids) => ids.add(id));
    const { text } = fieldsOf(message);
    return [
      original
        ? { kind: 'completion', blocks: original.blocks }
        : { kind: 'rebuilt', text: typeof text === 'string' ? text : '', calls },
      ...inOrderOf(written, results).map((result, at) => resultTurn(calls[at]!.id, result)),
    ];
  }

  return messages.flatMap((message, index): Turn[] => {
    if (message.role === 'tool') return [];
    const calls = callsIn(message);
    if (calls.length > 0)
      return exchange(message, calls, messages.slice(index + 1, index + 1 + calls.length));
    // A model that is shown its answers as JSON begins to write them so.
    const { action, text } = fieldsOf(message);
    const isAnswer = action === 'finish' && typeof text === 'string';
    return [plainTurn(isAnswer ? { ...message, content: text } : message, unsent)];
  });
}

const GO_ON: Turn = { kind: 'user', text: '(Go on.)' };

/**
 * A compacted history can start with the model, and a resumed one can end with it. Claude and
 * Gemini want each of the model's turns to follow one of the user's, and the last word to be theirs.
 */
export function betweenUserTurns(turns: Turn[]): Turn[] {
  let userIsDue = true;
  const spaced = turns.flatMap((turn) => {
    if (turn.kind === 'system') return [turn];
    const wasDue = userIsDue;
    userIsDue = turn.kind !== 'user' && turn.kind !== 'result';
    return wasDue && userIsDue ? [GO_ON, turn] : [turn];
  });
  return userIsDue ? [...spaced, GO_ON] : spaced;
}
