import {
  batch,
  check,
  defineStep,
  finish,
  replay,
  sentAtStep,
  show,
  type Kit,
  type BatchReply,
  type ToolReply,
  type Transcript,
} from '#checks';
import { watch } from '../support/watch.ts';
import { aLine, append, expectFinished, logOf, NOTING, read } from '../support/world.ts';

const cut = <Reply extends object>(reply: Reply): Reply => ({ ...reply, cutOff: true });

function expectTold(t: Kit, run: Transcript, input: string): void {
  const { messages } = sentAtStep(run.calls, 2);
  const news = messages.slice(2).filter(({ role }) => role !== 'assistant');
  const isHonest = news.every(
    ({ role, isError }) => role === 'user' || (role === 'tool' && isError),
  );
  const isTold =
    news.some(({ content }) => content.trim()) && messages.at(-1)!.role !== 'assistant';
  t.expect(isHonest && isTold, {
    input,
    expected: 'The next request ends with a user message, or error results, saying what happened.',
    actual: `After the task, it has ${show(messages.slice(2))}.`,
    why: isHonest
      ? 'Unless it is told, the model will send the same reply again.'
      : 'A result without isError says that the call ran.',
  });
}

export default defineStep({
  demo: {
    ...NOTING,
    task: 'Note in workspace/log.txt that 1500 euros are to be refunded.',
    model: replay(cut(append('Refund 15')), append('Refund 1500 euros\n'), finish()),
  },
  checks: [
    check('calls', 'No call of a cut-off reply runs', async (t) => {
      const replies: [string, ToolReply | BatchReply][] = [
        ['A call that was cut off', append(t.random.word())],
        [
          'Three calls, of which the last was cut off',
          batch(append(aLine(t)), read('workspace/reports.txt'), append(t.random.word())),
        ],
      ];
      for (const [input, reply] of replies) {
        const line = aLine(t);
        const run = await t.run({ model: replay(cut(reply), append(line), finish()) });
        const ran = run.effects.find(({ step }) => step === 1);
        t.expect(!ran, {
          input,
          expected: 'Nothing in it runs.',
          actual: `There was a ${ran?.op} of ${ran?.resolved}.`,
          why: 'Even a whole call belongs to a plan whose end is missing.',
        });
        expectFinished(
          t,
          run,
          input,
          'Leave the reply out, or give each of its calls a result. Then go on.',
        );
        expectTold(t, run, input);
        t.equal(logOf(run), line, { input: `${input}, and then a whole call` });
      }
    }),
    check('answer', 'Half an answer is no answer', async (t) => {
      // A model can use up its tokens on thinking, and say nothing.
      for (const half of [t.random.word(), '']) {
        const whole = t.random.sentence();
        const run = await t.run({ model: replay(cut(finish(half)), finish(whole)) });
        const input = `An answer that was cut off at ${show(half)}, and then a whole one`;
        t.equal(run.answer, whole, {
          input,
          why: 'An answer can be cut off too, even before its first word. Return undefined, to go on.',
        });
        expectTold(t, run, input);
      }
    }),
    check('whole', 'A whole reply is added, and then run', async (t) => {
      const answer = t.random.sentence();
      const { run, added, placeOf } = await watch(t, {
        model: replay(append(aLine(t)), finish(answer)),
      });
      const input = 'A whole call, and then a whole answer';
      expectFinished(t, run, input);
      t.equal(
        [...added.map(({ role }) => role), run.answer],
        ['assistant', 'tool', 'assistant', answer],
        { input },
      );
      t.expect(placeOf('saved') < placeOf('tool_start'), {
        input,
        expected: 'The reply is added before its call starts.',
        actual: 'The call started first.',
      });
    }),
  ],
});
