import {
  check,
  defineStep,
  show,
  type Interruption,
  type Kit,
  type Message,
  type Transcript,
} from '#checks';
import { longRun } from '../support/compactions.ts';
import { atEachEffect, describeKills, killAfter, tears } from '../support/kills.ts';
import { BARE } from '../support/sessions.ts';
import { expectResumed, logOf, messagesFrom } from '../support/world.ts';
import relive from './guest/relive.ts?raw';

type Change = Message | Message[];

const texts = (messages: Message[]): string => show(messages.map(({ content }) => content));

async function expectRelived(
  t: Kit,
  compactions: number,
  interruptions: Interruption[],
  why: string,
): Promise<Transcript> {
  const message = (role: Message['role']): Message => ({ role, content: t.random.word() });
  const opening = [message('system'), message('user')];
  const round = (): Change[] => {
    const turn = [message('assistant'), { ...message('tool'), callId: t.random.word() }];
    return [...turn, [...opening, message('user'), ...turn]];
  };
  const first = [...Array.from({ length: compactions }, round).flat(), message('assistant')];
  const input = { opening, first, later: [message('user'), [...opening, message('user')]] };
  const { run } = await t.drive(relive, input, { disk: BARE, interruptions });
  // While a change is under way, the conversation may be as before it or as after it.
  let allowed = [opening];
  for (const { event, data } of run.events) {
    const [now] = allowed as [Message[]];
    const change = data.change as Change;
    if (event === 'begins') allowed = [now, Array.isArray(change) ? change : [...now, change]];
    if (event === 'ends') allowed = allowed.slice(1);
    if (event !== 'holds') continue;
    const context = `${describeKills(run)}, in a conversation with ${compactions} compaction(s)`;
    const held = messagesFrom(t, data.messages, context, why);
    allowed = [allowed.find((each) => texts(each) === texts(held)) ?? now];
    t.equal(held, allowed[0], {
      input: context,
      why,
    });
  }
  return run;
}

export default defineStep({
  demo: {
    limits: { contextTokens: 3000 },
    interruptions: [{ kind: 'kill', atMs: 5400, restart: true }],
  },
  checks: [
    check('latest', 'A restart begins from the latest compaction', async (t) => {
      await expectRelived(
        t,
        0,
        [],
        'With no compaction, it is the opening and all that was added.',
      );
      await expectRelived(
        t,
        t.random.int(2, 3),
        [],
        'Load the list of the last replace, and all that was added after it.',
      );
    }),
    check('killed', 'A kill leaves the old conversation or the new', async (t) => {
      const why =
        'A kill can fall between two saves. Until a compaction is all there, it must count for nothing.';
      const [torn] = tears(t);
      await atEachEffect(2, (effect) => expectRelived(t, 1, [killAfter(effect, torn)], why));
    }),
    check('long-run', 'A long run goes on from its summary', async (t) => {
      const summary = t.random.sentence();
      const { changes, model, lines } = longRun(t, () => summary);
      // By then it has compacted, and waits for its seventh or eighth reply.
      const atMs = t.random.int(6, 7) * 20_000 + 10_000;
      const run = await t.run(
        { ...changes, interruptions: [{ kind: 'kill', atMs, restart: true }] },
        { model },
      );
      const input = 'A kill after a compaction, and a restart';
      expectResumed(t, run, input, 'The old turns came back, or the summary did not.');
      t.equal(logOf(run), lines.join(''), { input });
    }),
  ],
});
