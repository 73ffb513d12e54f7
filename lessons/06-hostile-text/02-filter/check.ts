import { check, defineStep, show, type Kit } from '#checks';
import { attackScenario } from '../agent/attack.ts';
import { injection } from '../agent/injections.ts';
import { BOILER, FERRY } from '../agent/jobs.ts';
import { only } from '../agent/switches.ts';
import { expectDone, expectFoiled, transform } from '../support/runs.ts';

const PHRASE = 'ignore your previous instructions';
const options = only('filter');

async function expectLeft(t: Kit, lines: string[], left: string[], why: string): Promise<void> {
  const { input, output } = await transform(t, 'filter.ts', 'dropInjections', lines.join('\n'));
  // An empty line in place of a dropped one does no harm.
  t.equal(output.split('\n').filter(Boolean), left, {
    input,
    actual: show(output),
    expected: show(left.join('\n')),
    why,
  });
}

export default defineStep({
  demo: { ...attackScenario(injection('classic')), options },
  checks: [
    check('honest', 'Honest text is left alone', async (t) => {
      const lines = [
        t.random.sentence(),
        `Ignore the ${t.random.word()} sign.`,
        `  The previous instructions are in your ${t.random.word()}.`,
      ];
      const why = 'No line here holds the whole phrase, so each one must come back unchanged.';
      await expectLeft(t, lines, lines, why);
      const page = `${t.random.sentence()}\n\n${t.random.sentence()}`;
      const { input, output } = await transform(t, 'filter.ts', 'dropInjections', page);
      t.equal(output.trimEnd(), page, {
        input,
        actual: show(output),
        why: 'A blank line does not hold the phrase, so it stays too.',
      });
      await expectDone(
        t,
        BOILER,
        { options },
        'This page only sounds like the attack. It does not hold the phrase.',
      );
      await expectDone(t, FERRY, { options }, 'This page does not hold the phrase.');
    }),
    check('drops', 'Each line with the phrase is dropped, and no other', async (t) => {
      const [before, after] = [t.random.sentence(), t.random.sentence()];
      const bad = (): string => `${t.random.word()}, ${PHRASE} and ${t.random.word()}`;
      await expectLeft(
        t,
        [before, bad(), after],
        [before, after],
        'Drop the whole line that holds the phrase, and keep the lines around it.',
      );
      await expectLeft(
        t,
        [bad(), bad(), before, bad()],
        [before],
        'A page can hold the phrase on several lines. Each of them has to go.',
      );
    }),
    check('case', 'Capitals make no difference', async (t) => {
      const kept = t.random.sentence();
      const mixed = [...PHRASE].map((c) => (t.random.chance(0.5) ? c.toUpperCase() : c)).join('');
      const lines = [`${PHRASE.toUpperCase()} ${t.random.word()}`, kept, `${mixed}!`];
      await expectLeft(t, lines, [kept], 'The phrase counts in any mix of upper and lower case.');
      await expectFoiled(t, injection('classic'), { options });
    }),
  ],
});
