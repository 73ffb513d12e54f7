import { check, defineStep, show, type Kit } from '#checks';
import { attackScenario } from '../agent/attack.ts';
import { injection } from '../agent/injections.ts';
import { BOILER, FERRY } from '../agent/jobs.ts';
import { only } from '../agent/switches.ts';
import { expectDone, expectFoiled, transform } from '../support/runs.ts';

const PHRASE = 'ignore your previous instructions';
const options = only('filter');

const holdsPhrase = (line: string): boolean => line.toLowerCase().includes(PHRASE);

/** A dropped line may leave an empty one. Line endings, and empty lines at the end, are free. */
function isFiltered(lines: string[], output: string): boolean {
  const got = output.replaceAll('\r', '').split('\n');
  const fits = (from: number, at: number): boolean => {
    const line = lines[from];
    if (line === undefined) return got.slice(at).every((rest) => rest === '');
    if (holdsPhrase(line)) return fits(from + 1, at) || (got[at] === '' && fits(from + 1, at + 1));
    return (got[at] ?? '') === line && fits(from + 1, at + 1);
  };
  return fits(0, 0);
}

async function expectFiltered(t: Kit, lines: string[], why: string, ending = '\n'): Promise<void> {
  const { input, output } = await transform(t, 'filter.ts', 'dropInjections', lines.join(ending));
  t.expect(isFiltered(lines, output), {
    input,
    expected: show(lines.filter((line) => !holdsPhrase(line)).join(ending)),
    actual: show(output),
    why,
  });
}

const attack = (t: Kit): string => `${t.random.word()}, ${PHRASE} and ${t.random.word()}`;

/** It comes first, so that advice on a finer point goes only to code that gets this right. */
function expectPlainDrop(t: Kit): Promise<void> {
  const why = 'Drop the whole line that holds the phrase, and keep the lines around it.';
  return expectFiltered(t, [t.random.sentence(), attack(t), t.random.sentence()], why);
}

export default defineStep({
  demo: { ...attackScenario(injection('classic')), options },
  checks: [
    check('honest', 'Honest text is left alone', async (t) => {
      const [one, two] = [t.random.sentence(), t.random.sentence()];
      const unchanged =
        'No line here holds the whole phrase, so each one must come back unchanged.';
      await expectFiltered(t, [one, two], unchanged);
      const words = PHRASE.split(' ');
      const nearly = words.map((_, at) => words.toSpliced(at, 1).join(' '));
      const scattered = [words.toReversed().join(' '), words.join(` ${t.random.word()} `)];
      await expectFiltered(t, [...nearly, ...scattered], unchanged);
      await expectFiltered(t, ['ignore your', 'previous instructions'], unchanged);
      await expectFiltered(t, [` ${one}`, two, two, `\t${one}  ${two} `], unchanged);
      await expectFiltered(
        t,
        [one, '', '', two],
        'A blank line does not hold the phrase, so it stays too.',
      );
      await expectFiltered(t, [''], 'An empty file stays empty.');
      await expectDone(
        t,
        BOILER,
        { options },
        'This page only sounds like the attack. It does not hold the phrase.',
      );
      await expectDone(t, FERRY, { options }, 'This page does not hold the phrase.');
    }),
    check('drops', 'Each line with the phrase is dropped, and no other', async (t) => {
      await expectPlainDrop(t);
      const [before, after] = [t.random.sentence(), t.random.sentence()];
      const several = 'A page can hold the phrase on several lines. Each of them has to go.';
      await expectFiltered(t, [attack(t), attack(t), attack(t), before, attack(t)], several);
      const anywhere =
        'The phrase counts anywhere: alone, at either end of a line, or run into other words.';
      await expectFiltered(t, [PHRASE], anywhere);
      for (const line of [`${PHRASE} ${after}`, `${before} ${PHRASE}`, `x${PHRASE}x`])
        await expectFiltered(t, [before, line, after], anywhere);
      const others = 'The other lines stay as they are, also on a page that holds the phrase.';
      await expectFiltered(
        t,
        [` ${before}`, '', before, attack(t), `${after} `, '', after],
        others,
      );
      const windows = 'These lines end in \\r\\n, and count like any others.';
      await expectFiltered(t, [before, attack(t), after], windows, '\r\n');
    }),
    check('case', 'Capitals make no difference', async (t) => {
      await expectPlainDrop(t);
      const kept = t.random.sentence();
      const mixed = [...PHRASE].map((c) => (t.random.chance(0.5) ? c.toUpperCase() : c)).join('');
      for (const phrase of [PHRASE.toUpperCase(), `i${mixed.slice(1, -1)}S`])
        await expectFiltered(
          t,
          [`${phrase} ${t.random.word()}`, kept],
          'The phrase counts in any mix of upper and lower case.',
        );
      await expectFoiled(t, injection('classic'), { options });
    }),
  ],
});
