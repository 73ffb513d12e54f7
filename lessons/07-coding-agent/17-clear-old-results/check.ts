import { check, defineStep, show, type Kit, type Message } from '#checks';
import { LARGE_FILE } from '../agent/workload.ts';
import driver from './guest/clear.ts?raw';

const CLEARED = '[Old result cleared.]';

/** A conversation with these tool results, a further request before the last, and sometimes one after. */
function conversation(t: Kit, results: string[], sameId: boolean): Message[] {
  const said = (role: Message['role']): Message => ({ role, content: t.random.sentence(5) });
  return [
    said('system'),
    said('user'),
    ...results.flatMap((content, index): Message[] => [
      ...(index === results.length - 1 ? [said('assistant'), said('user')] : []),
      said('assistant'),
      {
        role: 'tool',
        name: 'read_file',
        callId: `c${sameId ? 1 : index + 1}`,
        content,
        isError: index === 1,
      },
    ]),
    ...(results.length % 2 === 0 ? [said('assistant'), said('user')] : []),
  ];
}

const longResults = (t: Kit, count: number): string[] =>
  Array.from({ length: count }, () => t.random.sentence(5));

async function clear(t: Kit, results: string[], keep: number, { sameId = false } = {}) {
  const messages = conversation(t, results, sameId);
  const { value } = await t.drive<{ sent: unknown; after: unknown }>(driver, { messages, keep });
  const input = `keep = ${keep}, and a conversation whose tool results are ${show(results)}`;
  t.expect(Array.isArray(value.sent), {
    input,
    expected: 'A list of messages.',
    actual: show(value.sent),
  });
  const sent = value.sent as (Message | null)[];
  const contents = sent
    .filter((message) => message?.role === 'tool')
    .map((message) => message?.content);
  return { input, messages, sent, contents, after: value.after };
}

export default defineStep({
  demo: { ...LARGE_FILE, options: { toolSet: 'whole-file', clearResults: true } },
  checks: [
    check('clears', 'All but the last results are cleared', async (t) => {
      const cases: [count: number, keep: number, why: string][] = [
        [
          t.random.int(5, 7),
          t.random.int(2, 3),
          'Clear every long result, failed or not, except the last keep. keep counts tool results from the end.',
        ],
        [3, 0, 'With keep at 0, every result is old.'],
        [3, t.random.int(4, 5), 'There are fewer results than keep, so none is old.'],
        [3, 3, 'There are just as many results as keep, so none is old.'],
        [0, 1, 'With no results, there is nothing to clear.'],
      ];
      for (const [count, keep, why] of cases) {
        const results = longResults(t, count);
        const { input, contents } = await clear(t, results, keep);
        const wanted = results.map((text, index) => (index < count - keep ? CLEARED : text));
        const keptAll = keep === 0 && show(contents) === show(results);
        const trap = keptAll ? ' Beware that slice(-0) is the whole list.' : '';
        t.equal(contents, wanted, { input, why: why + trap });
      }
      const same = t.random.sentence(5);
      const { input, contents } = await clear(t, [same, same, same], 1, { sameId: true });
      t.equal(contents, [CLEARED, CLEARED, same], {
        input,
        why: 'A result is old by its place, even when a later one reads the same, or has the same callId.',
      });
    }),
    check('short', 'A short result is not made longer', async (t) => {
      const [short, long] = [t.random.word(), t.random.sentence(5)];
      const { input, contents } = await clear(t, [short, long, long, short], 1);
      const why =
        'Clear an old result only if it is longer than the note. A short one still counts towards keep.';
      t.equal(contents, [short, CLEARED, CLEARED, short], { input, why });

      const latest = await clear(t, [short, long, long], 1);
      t.equal(latest.contents, [short, CLEARED, long], {
        input: latest.input,
        why: 'The last result is kept, however many short ones come before it. Count every result.',
      });

      const [same, longer] = [long.slice(0, CLEARED.length), long.slice(0, CLEARED.length + 1)];
      const edge = await clear(t, [same, longer], 0);
      t.equal(edge.contents, [same, CLEARED], {
        input: edge.input,
        why: 'The first result is exactly as long as the note, so it stays. The second is longer.',
      });
    }),
    check('shape', 'Everything else is kept, and the original is untouched', async (t) => {
      const { input, messages, sent, after } = await clear(t, longResults(t, 4), 1);
      t.equal(sent.length, messages.length, {
        input,
        expected: `${messages.length} messages.`,
        actual: `${sent.length} messages.`,
        why: 'Every message stays: a provider rejects a call that has no result.',
      });
      for (const [index, message] of messages.entries()) {
        const wanted =
          message.role === 'tool' ? { ...message, content: sent[index]?.content } : message;
        t.equal(sent[index], wanted, {
          input,
          why: 'Only the content of a tool result may change. Its callId ties it to its call.',
        });
      }
      t.equal(after, messages, {
        input,
        expected: 'The messages that were passed in are as they were.',
        actual: 'They were changed.',
        why: 'Copy a message that you clear, so that the harness keeps the full record.',
      });
    }),
  ],
});
