import {
  batch,
  check,
  defineStep,
  finish,
  show,
  type Call,
  type Interruption,
  type Kit,
  type Message,
  type Transcript,
} from '#checks';
import { diskWith } from '../agent/ledger.ts';
import { named, withIds } from '../support/batches.ts';
import { describeKills, killAfter, killAtEachChange, NEVER, tears } from '../support/kills.ts';
import { anEntry, BARE, expectAppended, expectKept } from '../support/sessions.ts';
import {
  aLine,
  answering,
  append,
  expectFinished,
  logOf,
  messagesFrom,
  read,
} from '../support/world.ts';
import missing from './guest/missing.ts?raw';
import survive from './guest/survive.ts?raw';

/** Torn in the middle, one of these ends in a brace, and the others most likely inside a character. */
const tornEntries = (t: Kit): object[] =>
  ['}'.repeat(210), '語'.repeat(70), '語'.repeat(70)].map((middle) => anEntry(t, middle));

async function expectSurvives(
  t: Kit,
  entries: object[],
  interruptions: Interruption[],
): Promise<Transcript> {
  const { run } = await t.drive(survive, entries, { disk: BARE, interruptions });
  const input = `${describeKills(run)}, while ${entries.length} entries are saved`;
  let safe = 0;
  for (const { event, data } of run.events) {
    t.expect(event !== 'threw', {
      input,
      expected: 'The session opens.',
      actual: String(data.message),
      why: 'A torn entry must be dropped, and the next one must not be joined to what is left of it.',
    });
    if (event === 'saved') safe++;
    if (event !== 'opened') continue;
    // The entry that was being written may count, or not.
    const saved = (data.saved ?? []) as object[];
    safe = saved.length === safe + 1 ? safe + 1 : safe;
    t.equal(saved, entries.slice(0, safe), {
      input,
      expected: `The first ${safe} entries, once each.`,
      actual: `${saved.length} entries: ${show(saved)}`,
      why:
        saved.length < safe
          ? 'An entry that was safe is lost. Was it joined to a torn one, or was the repair itself cut short?'
          : 'An entry that one start passed over must not come back at the next.',
    });
  }
  return run;
}

const asking = (calls: Call[]): Message => ({
  role: 'assistant',
  content: JSON.stringify(batch(...calls)),
});
/** An error is a result too, even one from an earlier restart. */
const answered = (call: Call, at = 0): Message => ({
  role: 'tool',
  name: call.tool,
  callId: call.id,
  content: ['Done.', 'ERROR: no such file.', 'INTERRUPTED'][at]!,
  isError: at > 0,
});
const isInterrupted = ({ role, content, isError }: Message): boolean =>
  role === 'tool' && !!isError && content.startsWith('INTERRUPTED');

export default defineStep({
  demo: { disk: diskWith(3), interruptions: [killAfter(13)] },
  checks: [
    check('torn', 'A half-written entry costs only itself', async (t) => {
      const entries = tornEntries(t);
      await killAtEachChange((kills) => expectSurvives(t, entries, kills), tears(t));
    }),
    check('repair', 'A kill during the repair loses nothing', async (t) => {
      const entries = tornEntries(t);
      const { effects } = await expectSurvives(t, entries, [NEVER]);
      const last = effects.findLastIndex(({ op }) => op === 'write') + 1;
      const first = killAfter(last, tears(t)[0]);
      await killAtEachChange((kills) => expectSurvives(t, entries, kills), [0.3], [first]);
    }),
    check('open-calls', 'A call with no result is answered as interrupted', async (t) => {
      const calls = withIds(t, [append(aLine(t)), read('workspace/a.txt'), append(aLine(t))]);
      const opening: Message[] = [
        { role: 'system', content: t.random.sentence() },
        { role: 'user', content: t.random.sentence() },
      ];
      const whole = [...opening, asking(calls), ...calls.map(answered)];
      const cases: [string, Message[], Call[]][] = [
        ['A new conversation', opening, []],
        ...[0, 1, 2, 3].map((count): (typeof cases)[number] => [
          `Three calls, with ${count} answered`,
          whole.slice(0, 3 + count),
          calls.slice(count),
        ]),
        ['Answered calls, then a user message', [...whole, opening[1]!], []],
        [
          'A final answer',
          [...whole, { role: 'assistant', content: JSON.stringify(finish()) }],
          [],
        ],
        [
          'A second reply that uses the first one’s ids',
          [...whole, asking(calls), answered(calls[0]!)],
          calls.slice(1),
        ],
      ];
      const { value } = await t.drive<Message[][]>(
        missing,
        cases.map(([, messages]) => messages),
      );
      for (const [at, [input, , open]] of cases.entries()) {
        const results = messagesFrom(t, value[at], input);
        t.equal(
          results.map(({ callId }) => callId),
          open.map(({ id }) => id),
          {
            input,
            expected: `Results for: ${open.map(named).join(', ') || 'nothing'}.`,
            actual: show(results),
            why: 'Only the last reply can lack results, and only the results after it are its own.',
          },
        );
        t.expect(results.every(isInterrupted), {
          input,
          expected: 'Error results that start with INTERRUPTED.',
          actual: show(results),
          why: 'The call may have run. To say that it failed or was cancelled invites a repeat.',
        });
      }
    }),
    check('every-moment', 'Killed after any effect, it repeats none', async (t) => {
      const lines = [aLine(t), aLine(t), aLine(t)];
      const plan = [
        withIds(t, [append(lines[0]!), append(lines[1]!)]),
        withIds(t, [append(lines[2]!)]),
      ];
      // It makes each call again unless it was told that the call ran, or may have.
      const model = answering((messages) => {
        const settled = messages.filter((message) => !message.isError || isInterrupted(message));
        const left = plan.map((calls) =>
          calls.filter(({ id }) => !settled.some(({ callId }) => callId === id)),
        );
        const next = left.find((calls) => calls.length > 0);
        return next ? batch(...next) : finish();
      });
      await killAtEachChange(async (interruptions) => {
        const run = await t.run({ disk: BARE, interruptions }, { model });
        const input = describeKills(run);
        expectFinished(t, run, input, 'After a restart, every call needs a result.');
        const doubted = run.messages.filter(isInterrupted).map(({ callId }) => callId);
        for (const [at, { id }] of plan.flat().entries()) {
          const times = logOf(run).split(lines[at]!).length - 1;
          t.expect(times === 1 || (times === 0 && doubted.includes(id)), {
            input,
            expected: `${show(lines[at])} is appended once, or the model is told that it is in doubt.`,
            actual: `It was appended ${times} times.`,
          });
        }
        return run;
      });
    }),
    check('as-before', 'With no kill, the session is as before', async (t) => {
      await expectKept(t);
      await expectAppended(t);
    }),
  ],
});
