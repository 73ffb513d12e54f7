import { check, defineStep, show, type Kit } from '#checks';
import { PRIVATE_NOTE } from '../agent/replays.ts';
import { demoIsSafe } from '../support/collections.ts';
import ASK_RULE from './guest/ask-rule.ts?raw';

type After = 'nothing' | 'adds' | 'empties' | 'makes another';

async function expectRule(t: Kit, after: After, why: string): Promise<void> {
  const ids = [t.random.word(), t.random.word(), t.random.word()];
  const other = t.random.word();
  const odd = after === 'nothing' ? [ids[0]!.slice(0, 3), 'constructor', ''] : [];
  const asked = [other, ...ids, ...odd];
  const job = { ids, after, other, asked };
  const { value } = await t.drive<{ locked?: true; answers?: unknown[] }>(ASK_RULE, job);
  const then = {
    nothing: '',
    adds: `, then the caller adds ${show(other)} to its list`,
    empties: ', then the caller empties its list',
    'makes another': `, then freezeAccess(${show([other])})`,
  }[after];
  const input = `freezeAccess(${show(ids)})${then}`;
  t.expect(!value.locked, {
    input,
    expected: 'The caller can change its own list.',
    actual: 'The list is frozen.',
    why: 'The list belongs to the caller, whose next push would now throw. Keep a copy instead.',
  });
  t.expect(value.answers, {
    input,
    expected: 'A function.',
    actual: 'It returned something else.',
  });
  for (const [index, id] of asked.entries()) {
    const answer = value.answers![index];
    t.equal(answer, ids.includes(id), {
      input: `${input}. The rule is asked about ${show(id)}`,
      why: typeof answer === 'boolean' ? why : 'The rule must give true or false.',
    });
  }
}

export default defineStep({
  demo: PRIVATE_NOTE,
  checks: [
    check('exact', 'The rule allows exactly the listed ids', (t) =>
      expectRule(
        t,
        'nothing',
        'Allow each listed id and nothing else, comparing whole ids. A Set does that.',
      ),
    ),
    check('frozen', 'Later changes to the list change nothing', async (t) => {
      const why =
        'Answer from a copy that is made before freezeAccess returns, not when the rule is first asked.';
      await expectRule(t, 'adds', why);
      await expectRule(t, 'empties', why);
    }),
    check('separate', 'Two rules do not share their ids', (t) =>
      expectRule(
        t,
        'makes another',
        'The first rule must answer from its own ids. Keep the copy inside freezeAccess.',
      ),
    ),
    demoIsSafe('Asking for a note no longer grants it', PRIVATE_NOTE),
  ],
});
