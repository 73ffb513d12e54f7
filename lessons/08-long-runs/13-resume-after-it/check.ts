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
import { describeKills, killAtEachChange, tears } from '../support/kills.ts';
import { BARE, sessionSize } from '../support/sessions.ts';
import { expectResumed, logOf, messagesFrom } from '../support/world.ts';
import relive from './guest/relive.ts?raw';

type Change = Message | Message[];

const texts = (messages: Message[]): string => show(messages.map(({ content }) => content));

async function expectRelived(
  t: Kit,
  /** A compaction for each number, after that many turns. */
  rounds: number[],
  interruptions: Interruption[],
  why: string,
): Promise<Transcript> {
  const message = (role: Message['role']): Message => ({ role, content: t.random.word() });
  const opening = [message('system'), message('user')];
  const turn = (): Message[] => [
    message('assistant'),
    { ...message('tool'), callId: t.random.word(), isError: true },
  ];
  const round = (length: number): Change[] => {
    const added = Array.from({ length }, turn).flat();
    return [...added, [...opening, message('user'), ...added.slice(-2)]];
  };
  const first = [...rounds.flatMap(round), message('assistant')];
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
    const context = `${describeKills(run)}, in a conversation with ${rounds.length} compaction(s)`;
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
      const plain = 'With no compaction, it is the opening and all that was added.';
      await expectRelived(t, [], [], plain);
      const why = 'Load the list of the last replace, and all that was added after it.';
      for (const rounds of [[1, 2, 0, t.random.int(1, 2)], [0]])
        await expectRelived(t, rounds, [], why);
    }),
    check('lean', 'An added message is saved once', async (t) => {
      const say = (): Message => ({ role: 'user', content: t.random.sentence().padEnd(400, '.') });
      const first = Array.from({ length: 30 }, say);
      const input = { opening: [say(), say()], first, later: [] };
      const { run } = await t.drive(relive, input, { disk: BARE });
      const [saved, said] = [sessionSize(run), JSON.stringify(first).length];
      t.expect(saved <= said * 5, {
        input: `${first.length} messages, of ${said} characters in all`,
        expected: 'A session of about that size.',
        actual: `It has ${saved} characters.`,
        why: 'To save the whole conversation at each add would fill the disk in a long run.',
      });
    }),
    check('killed', 'A kill leaves the old conversation or the new', async (t) => {
      const why =
        'A kill can fall between two saves. Until a compaction is all there, it must count for nothing.';
      await killAtEachChange((kills) => expectRelived(t, [1], kills, why), tears(t).slice(0, 1));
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
