/** What `replaceOnce` must do whatever the line endings. Three steps edit it, and all check this. */
import { check, show, type Check } from '#checks';
import { advise, type Why } from './advice.ts';
import { attempt, edit, expectError, expectFile, freshFile } from './attempts.ts';

export const EDIT_CHECKS: Check[] = [
  check('literal', 'One match is replaced, character for character', async (t) => {
    const [before, word, after] = [t.random.sentence(), t.random.word(), t.random.sentence()];
    const around = (middle: string): string => ` ${before} 🎉\n${middle}\n${after}\n\n`;
    const cases: [within: (middle: string) => string, oldText: string, newText: string, Why][] = [
      [around, `<${word}>`, t.random.sentence(), 'Only the matched text changes.'],
      [(middle) => middle + after, before, word, () => 'A match may be at index 0.'],
      [(middle) => before + middle, after, word, () => 'A match may end where the file does.'],
      [around, `<${word}>`, '', () => 'An empty new_text removes the old text.'],
      [around, `<${word}>`, `<${word}><${word}>`, () => 'new_text may hold old_text.'],
      [around, `<${word}>`, `<${word}>`, () => 'An edit that changes nothing has still matched.'],
      [
        around,
        `  <${word}>\n\t`,
        `\t${word}\n `,
        () => 'Spaces and line breaks count, in both texts.',
      ],
      [around, `${word}[0] + (a.b)? \\d|$`, word, () => 'old_text is plain text, not a regex.'],
      [
        around,
        `<${word}>`,
        `$$5 $& $' ${word}`,
        'Given a string, replace() treats $$ and $& in it as patterns.',
      ],
    ];
    const paths = cases.map(() => freshFile(t));
    const outcomes = await attempt(
      t,
      Object.fromEntries(cases.map(([within, oldText], at) => [paths[at]!, within(oldText)])),
      cases.map(([, oldText, newText], at) => edit(paths[at]!, oldText, newText)),
    );
    for (const [at, [within, , newText, why]] of cases.entries()) {
      const outcome = outcomes[at]!;
      expectFile(t, outcome, paths[at]!, within(newText), why);
      t.expect(!outcome.isError, {
        input: outcome.input,
        expected: 'No error.',
        actual: show(outcome.result),
        why: advise(outcome, why),
      });
    }
  }),
  check(
    'not-one',
    'No match and several matches are different errors, and change nothing',
    async (t) => {
      const [path, twice] = [freshFile(t), t.random.sentence()];
      const text = `${twice}\n${t.random.sentence()}\n${twice}\n===\n`;
      const [none, several, overlapping, idleNone, idleSeveral, ...near] = await attempt(
        t,
        { [path]: text },
        [
          edit(path, t.random.sentence(), 'new'),
          edit(path, twice, 'new'),
          edit(path, '==', '!='),
          edit(path, '?!', '?!'),
          edit(path, twice, twice),
          ...[twice.toUpperCase(), ` ${twice}`, '=.='].map((oldText) => edit(path, oldText, 'new')),
        ],
      );
      expectError(
        t,
        none,
        'not found',
        'Unless it is told, the model believes that the edit was made.',
      );
      expectError(
        t,
        several,
        'more than once',
        'With two matches, there is no telling which one the model meant.',
      );
      expectError(t, overlapping, 'more than once', '=== holds == in two places, which overlap.');
      const idle = 'An edit that would change nothing must still match exactly once.';
      expectError(t, idleNone, 'not found', idle);
      expectError(t, idleSeveral, 'more than once', idle);
      for (const outcome of near)
        expectError(
          t,
          outcome,
          'not found',
          () => 'This text is only like one in the file. It must match character for character.',
        );
      for (const [outcome, other] of [
        [none, /more than once/i],
        [several, /not found/i],
      ] as const) {
        t.expect(!other.test(outcome.result), {
          input: outcome.input,
          expected: 'An error that names one problem.',
          actual: show(outcome.result),
          why: 'One message for both leaves the model guessing at the cure.',
        });
      }
      expectFile(t, several, path, text, 'An edit that fails must leave the file as it was.');
    },
  ),
];
