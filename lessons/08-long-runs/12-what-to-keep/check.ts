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
  type Case,
  type Compacted,
} from '../support/compactions.ts';
import { expectFinished } from '../support/world.ts';

type Sample = Omit<Case, 'summary'>;

/** Only the old part counts, so each other part is large in one of these. */
function samples(t: Kit): Sample[] {
  const grown = (list: Message[], at: number, size: number): Message[] =>
    list.with(at, { ...list.at(at)!, content: t.random.sentence().padEnd(size * 4, ' so') });
  // So large that the words around a summary do not tip the balance.
  const messages = grown(aConversation(t), 4, 3000);
  return [
    { messages, room: 150 },
    { messages: grown(messages, 1, 12_000), room: 150 },
    { messages: grown(messages, -1, 15_000), room: 15_150 },
  ];
}

function shortSample(t: Kit): Sample {
  const only: Message = { role: 'user', content: t.random.sentence().padEnd(1200, ' so') };
  return { messages: [...aConversation(t).slice(0, 2), only], room: 150 };
}

/** Compacts with summaries of these shares of what this compact drops. */
async function withShares(t: Kit, sample: Sample, shares: number[]): Promise<Compacted[]> {
  const [trial] = await compactEach(t, [{ ...sample, summary: t.random.word() }]);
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
    summaries.map((summary) => ({ ...sample, summary })),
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
      const tried: Compacted[] = [];
      for (const sample of [shortSample(t), ...samples(t)])
        tried.push(...(await withShares(t, sample, [0.905, 1.5])));
      for (const compacted of tried) {
        const { halt, dropped } = compacted;
        // An answer may drop more turns, to make the summary worth its size.
        t.expect(halt ? halt === 'window_full' : sizeOf(compacted) < tokens(dropped) * 0.9, {
          run: undefined,
          input: `${describe(compacted)}. A summary of ${sizeOf(compacted)} tokens`,
          expected: 'A Halt, with window_full.',
          actual: halt
            ? `A Halt, with ${halt}.`
            : `It went on, with that in place of ${tokens(dropped)}.`,
          why: 'Smaller is not enough: the next compaction would be due at once. Compare the summary with only the messages that it replaces.',
        });
      }
    }),
    check('goes-on', 'A summary that saves half is used', async (t) => {
      // Here only a summary of one word is tried.
      await withShares(t, shortSample(t), []);
      for (const sample of samples(t)) {
        const [compacted] = await withShares(t, sample, [0.42]);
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
