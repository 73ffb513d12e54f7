import { check, defineStep, sentAtStep, show, type Kit, type Message } from '#checks';
import {
  about,
  aConversation,
  compactAtEachRoom,
  compactEach,
  describe,
  expectNothingLost,
  expectShape,
  expectWholeTurns,
  longRun,
  tokens,
  type Compacted,
} from '../support/compactions.ts';
import { expectFinished } from '../support/world.ts';

const ROOM = 150;

/** Compacts with summaries of these shares of what this compact drops. */
async function withShares(t: Kit, messages: Message[], shares: number[]): Promise<Compacted[]> {
  const [trial] = await compactEach(t, [{ messages, room: ROOM, summary: t.random.word() }]);
  t.expect(!trial!.halt, {
    run: undefined,
    input: `${describe(trial!)}. A summary of one word`,
    expected: 'A shorter conversation.',
    actual: 'It gave up.',
    why: 'Compare the summary with what it replaces, not with the whole conversation.',
  });
  const characters = tokens(trial!.dropped) * 4;
  const summaries = shares.map((share) => t.random.sentence().padEnd(characters * share, ' and'));
  return compactEach(
    t,
    summaries.map((summary) => ({ messages, room: ROOM, summary })),
  );
}

const sizeOf = ({ summary }: Compacted): number => Math.ceil(summary.length / 4);

export default defineStep({
  demo: { limits: { contextTokens: 3000 } },
  checks: [
    check('task', 'The task survives every compaction', async (t) => {
      const why = 'Set the task apart before you cut, and put it back in second place.';
      for (const compacted of await compactAtEachRoom(t))
        t.equal(compacted.result[1], compacted.messages[1], { ...about(compacted), why });
      const { changes, model } = longRun(t, () => t.random.sentence());
      const run = await t.run(changes, { model });
      const input = 'A run that outgrows its window more than once';
      expectFinished(t, run, input);
      t.equal(sentAtStep(run.calls, run.calls.length).messages[1]?.content, changes.task, {
        input,
        why,
      });
    }),
    check('gives-up', 'A summary that saves too little ends the run', async (t) => {
      for (const compacted of await withShares(t, aConversation(t), [0.905, 1.5])) {
        const { halt, dropped } = compacted;
        // An answer may drop more turns, to make the summary worth its size.
        t.expect(halt ? halt === 'window_full' : sizeOf(compacted) < tokens(dropped) * 0.9, {
          run: undefined,
          input: `A summary of ${sizeOf(compacted)} tokens`,
          expected: 'A Halt, with window_full.',
          actual: halt
            ? `A Halt, with ${halt}.`
            : `It went on, with that in place of ${tokens(dropped)}.`,
          why: 'Smaller is not enough. The next compaction would be due at once.',
        });
      }
    }),
    check('goes-on', 'A summary that saves half is used', async (t) => {
      const messages = aConversation(t);
      const longTask = messages.with(1, {
        role: 'user',
        content: t.random.sentence().repeat(2000),
      });
      for (const conversation of [messages, longTask]) {
        const [compacted] = await withShares(t, conversation, [0.42]);
        t.expect(!compacted!.halt, {
          run: undefined,
          input: `${describe(compacted!)}. A summary of ${sizeOf(compacted!)} tokens`,
          expected: 'A shorter conversation.',
          actual: 'It gave up.',
          why: 'That is under half. Compare the summary with what it replaces.',
        });
      }
    }),
    check('nothing', 'With only the task, no summary is asked for', async (t) => {
      const messages = aConversation(t).slice(0, 2);
      const [only] = await compactEach(t, [{ messages, room: 0, summary: t.random.word() }]);
      t.equal([only!.halt, only!.asked], ['window_full', []], {
        run: undefined,
        input: 'A system prompt and a task',
        expected: 'A Halt with window_full, and no call of summarize.',
        actual: `${only!.halt ? `A Halt with ${only!.halt}` : 'No Halt'}, and summarize was given ${show(only!.asked)}.`,
        why: 'A summary of nothing costs a request, and cannot help.',
      });
    }),
    check('as-before', 'Turns stay whole, and nothing is lost', async (t) => {
      for (const compacted of await compactAtEachRoom(t))
        for (const expect of [expectShape, expectWholeTurns, expectNothingLost])
          expect(t, compacted);
    }),
  ],
});
