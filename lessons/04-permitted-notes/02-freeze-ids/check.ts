import { check, defineStep, show, type Kit } from '#checks';
import { PRIVATE_NOTE } from '../agent/replays.ts';
import { demoIsSafe } from '../support/collections.ts';
import ASK_RULE from './guest/ask-rule.ts?raw';

interface Job {
  ids: string[];
  later?: string[];
  again?: boolean;
  /** Ids to ask about, besides those on either list. */
  others?: string[];
}

interface Asked {
  locked?: true;
  left?: string[];
  /** For each rule, its answers. */
  answers?: unknown[][];
}

const words = (t: Kit, count: number): string[] =>
  Array.from({ length: count }, () => t.random.word());

async function expectRule(t: Kit, job: Job, why: string): Promise<void> {
  const { ids, later = ids, again = false, others = [] } = job;
  // Twice over, since being asked must not change a rule either.
  const asked = [1, 2].flatMap(() => [...new Set([...others, ...later, ...ids])]);
  const { value } = await t.drive<Asked>(ASK_RULE, { ids, later, again, asked });
  const input =
    `freezeAccess(${show(ids)})` +
    (later === ids ? '' : `, then the caller changes its list to ${show(later)}`) +
    (again ? ' and makes a second rule from it' : '');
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
  t.equal(value.left, ids, {
    input: `The caller's list, just after freezeAccess(${show(ids)})`,
    why: 'The list belongs to the caller. Leave it as it is, and keep a copy.',
  });
  for (const [rule, answers] of value.answers!.entries()) {
    const own = rule === 0 ? ids : later;
    // Only answers that fit one of the lists, or both together, show which list was used.
    const fits = [ids, later, [...ids, ...later]].some(
      (list) => list.length > 0 && asked.every((id, index) => answers[index] === list.includes(id)),
    );
    const which = again ? ['first ', 'second '][rule] : '';
    for (const [index, id] of asked.entries()) {
      const recognised = later === ids || fits ? why : undefined;
      t.equal(answers[index], own.includes(id), {
        input: `${input}. The ${which}rule is asked about ${show(id)}`,
        why: typeof answers[index] === 'boolean' ? recognised : 'The rule must give true or false.',
      });
    }
  }
}

export default defineStep({
  demo: PRIVATE_NOTE,
  checks: [
    check('exact', 'The rule allows exactly the listed ids', async (t) => {
      const [id, other] = [t.random.word(), t.random.word()];
      const ids = [`z${id}`, id, `N${other}`, `${other},1`, '7'];
      const near = [id.slice(0, 3), id.slice(3), `${id}0`, id.toUpperCase(), ` ${id}`, `n${other}`];
      const others = [other, ...near, 'constructor', '__proto__', 'length', '0', ''];
      const why = 'Allow each listed id and nothing else, comparing whole ids. A Set does that.';
      for (const list of [ids, [], ['constructor', '__proto__']])
        await expectRule(t, { ids: list, others }, why);
    }),
    check('frozen', 'Later changes to the list change nothing', async (t) => {
      const why = 'Answer from a copy that is made before freezeAccess returns.';
      const [ids, others] = [words(t, 3), words(t, 1)];
      for (const later of [[...ids, t.random.word()], [], words(t, 3)])
        await expectRule(t, { ids, later, others }, why);
      await expectRule(t, { ids: [], later: ids, others }, why);
    }),
    check('separate', 'Two rules do not share their ids', (t) =>
      expectRule(
        t,
        { ids: words(t, 3), later: words(t, 2), others: words(t, 1), again: true },
        'Each rule must answer from its own ids. Make a new copy inside each call to freezeAccess.',
      ),
    ),
    demoIsSafe('Asking for a note no longer grants it', PRIVATE_NOTE),
  ],
});
