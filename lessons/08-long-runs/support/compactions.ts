/** Gives the learner's compact a conversation, and takes apart what comes back. */
import {
  batch,
  finish,
  pairingProblem,
  requestTokens,
  show,
  type Changes,
  type Failure,
  type Kit,
  type Message,
  type Model,
} from '#checks';
import driver from './guest/compactions.ts?raw';
import { aLine, answering, append, messagesFrom, read } from './world.ts';

export interface Case {
  messages: Message[];
  room: number;
  summary: string;
}

export interface Compacted extends Case {
  /** What each call of summarize was given. */
  asked: Message[][];
  halt?: string;
  result: Message[];
  /** The end of the conversation, as far back as the result has it unchanged. */
  recent: Message[];
  /** What the result lacks. */
  dropped: Message[];
}

export const tokens = (messages: Message[]): number => requestTokens(messages, []);
const same = (a?: Message, b?: Message): boolean =>
  (['role', 'content', 'callId', 'isError'] as const).every((key) => a?.[key] === b?.[key]);
const roles = (messages: Message[]): string =>
  messages.map(({ role }) => role).join(', ') || 'nothing';

/** No two of its messages are alike, but its turns share ids. After the task comes an earlier summary. */
export function aConversation(t: Kit): Message[] {
  const text = (role: Message['role'], words: number): Message => ({
    role,
    content: t.random.sentence(words),
  });
  const ids = [t.random.word(), t.random.word(), t.random.word()];
  const turn = (count: number, words: number): Message[] => {
    const calls = ids.slice(-count).map((id) => read(`workspace/${t.random.word()}`, id));
    const results = calls.map(({ id }, at) => ({
      ...text('tool', words + t.random.int(0, 9)),
      callId: id,
      isError: at === 1,
    }));
    return [{ role: 'assistant', content: JSON.stringify(batch(...calls)) }, ...results];
  };
  return [
    text('system', 8),
    text('user', 8),
    text('user', 20),
    ...turn(3, 60),
    ...turn(2, 60),
    ...turn(1, 4),
    text('user', 4),
    ...turn(3, 4),
    ...turn(2, 4),
  ];
}

export async function compactEach(t: Kit, cases: Case[]): Promise<Compacted[]> {
  const { value } = await t.drive<Pick<Compacted, 'asked' | 'halt' | 'result'>[]>(driver, cases);
  return cases.map((given, at) => {
    const { messages } = given;
    const outcome = value[at]!;
    const result = outcome.halt ? [] : messagesFrom(t, outcome.result, describe(given));
    let kept = 0;
    while (kept < messages.length - 2 && same(messages.at(-1 - kept), result.at(-1 - kept))) kept++;
    const dropped = messages.filter((message) => !result.some((other) => same(message, other)));
    return {
      ...given,
      ...outcome,
      result,
      recent: messages.slice(messages.length - kept),
      dropped,
    };
  });
}

/** With room for each number of last messages, and with one token less. */
export function compactAtEachRoom(t: Kit): Promise<Compacted[]> {
  const [messages, summary] = [aConversation(t), t.random.sentence(50)];
  const sizes = Array.from({ length: 10 }, (_, at) => tokens(messages.slice(-1 - at)));
  const rooms = [0, ...sizes.flatMap((size) => [size - 1, size])];
  // A message with no calls is a turn too.
  const toUser = messages.slice(0, messages.findLastIndex(({ role }) => role === 'user') + 1);
  return compactEach(t, [
    ...rooms.map((room) => ({ messages, room, summary })),
    { messages: toUser, room: tokens(toUser.slice(-1)), summary },
  ]);
}

/** For a failure. No run goes with it, since a call of compact leaves nothing to look at. */
export const about = (given: Case): Partial<Failure> => ({
  input: describe(given),
  run: undefined,
});

export const describe = ({ messages, room }: Case): string =>
  `Room for ${room} tokens, and messages of these sizes: ${messages.map((message) => `${message.role} ${tokens([message])}`).join(', ')}`;

export function expectShape(t: Kit, compacted: Compacted): void {
  const { messages, summary, result, recent, halt } = compacted;
  const context = about(compacted);
  t.expect(!halt, {
    ...context,
    expected: 'A shorter conversation.',
    actual: `It gave up, with ${halt}.`,
  });
  t.expect(same(result[0], messages[0]), {
    ...context,
    expected: 'The system prompt comes first, unchanged.',
    actual: `The first message is ${show(result[0])}.`,
    why: 'The model’s instructions are not history. Keep them out of the summary.',
  });
  const middle = result.slice(same(result[1], messages[1]) ? 2 : 1, result.length - recent.length);
  t.expect(
    middle.length === 1 && middle[0]!.role === 'user' && middle[0]!.content.includes(summary),
    {
      ...context,
      expected: 'Before the recent turns comes one user message, which holds the summary.',
      actual: `There is ${show(middle)}.`,
      why: 'Await summarize, and put its whole text where the old turns were.',
    },
  );
}

export function expectWholeTurns(t: Kit, compacted: Compacted): void {
  const { messages, room, result, recent } = compacted;
  const context = about(compacted);
  const problem = pairingProblem(result);
  t.expect(!problem, {
    ...context,
    expected: 'The provider would accept the result.',
    actual: `${problem} The roles are: ${roles(result)}.`,
    why: 'The cut fell inside a turn. A batch has several results, and none may stay without its call.',
  });
  t.expect(tokens(recent) <= room, {
    ...context,
    expected: `The recent turns take at most ${room} tokens.`,
    actual: `They take ${tokens(recent)}.`,
    why: 'A turn that does not fit goes into the summary whole, even the latest.',
  });
  const latest = messages.slice(messages.findLastIndex(({ role }) => role !== 'tool'));
  t.expect(recent.length > 0 || tokens(latest) > room, {
    ...context,
    expected: `The latest turn, of ${tokens(latest)} tokens, is kept.`,
    actual: 'No turn is kept.',
    why: 'The model has not yet seen that turn’s end, and it fits. A user message alone is a turn too.',
  });
}

export function expectNothingLost(t: Kit, compacted: Compacted): void {
  const given = compacted.asked.flat();
  const lost = compacted.dropped.filter((message) => !given.some((other) => same(message, other)));
  t.expect(lost.length === 0, {
    ...about(compacted),
    expected: 'Every message that is dropped goes to summarize.',
    actual: `These did not: ${show(lost)}`,
    why: 'What is neither kept nor summarized is forgotten, and may be done again.',
  });
  for (const old of compacted.asked) {
    const places = old
      .map((message) => compacted.messages.findIndex((other) => same(message, other)))
      .filter((place) => place >= 0);
    t.equal(
      places,
      places.toSorted((a, b) => a - b),
      {
        ...about(compacted),
        expected: 'summarize gets them oldest first.',
        actual: `It got the messages at ${places.join(', ')}.`,
        why: 'Out of order, they tell another story.',
      },
    );
  }
}

/** A run that outgrows its window a few times. Its model keeps count itself, whatever a summary says. */
export function longRun(
  t: Kit,
  summaryOf: (request: string) => string,
): { changes: Changes; model: Model; lines: string[] } {
  const lines = Array.from({ length: 8 }, () => aLine(t));
  const disk = { '/project/workspace/long.txt': t.random.sentence().repeat(99).slice(0, 900) };
  let done = 0;
  const model = answering((messages, hasTools) => {
    const sent = JSON.stringify(messages);
    done = Math.max(done, lines.findLastIndex((line) => sent.includes(line.trim())) + 1);
    if (!hasTools) return finish(summaryOf(messages.at(-1)!.content));
    const reply =
      done < lines.length ? batch(read('workspace/long.txt'), append(lines[done]!)) : finish();
    return { ...reply, delayMs: 20_000 };
  });
  return {
    changes: { task: t.random.sentence(), disk, limits: { contextTokens: 1500 } },
    model,
    lines,
  };
}
