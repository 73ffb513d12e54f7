/** What `replaceOnce` must do whatever the line endings. Two steps edit it, and both check this. */
import { check, show, type Check } from '#checks';
import { attempt, edit, expectError, expectFile, freshFile } from './attempts.ts';

export const EDIT_CHECKS: Check[] = [
  check('literal', 'One match is replaced, character for character', async (t) => {
    const [before, word, after] = [t.random.sentence(), t.random.word(), t.random.sentence()];
    const cases = [
      [`<${word}>`, t.random.sentence(), 'Only the matched text changes.'],
      [`<${word}>`, '', 'An empty new_text removes the old text.'],
      [`${word}[0] + (a.b)?`, word, 'old_text is plain text, not a regex.'],
      [
        `<${word}>`,
        `$$5 $& $' ${word}`,
        'Given a string, replace() treats $$ and $& in it as patterns.',
      ],
    ].map(([oldText, newText, why]) => ({
      path: freshFile(t),
      oldText: oldText!,
      newText: newText!,
      why: why!,
    }));
    const around = (middle: string): string => `${before}\n${middle}\n${after}\n`;
    const first = freshFile(t);
    const files = Object.fromEntries(cases.map(({ path, oldText }) => [path, around(oldText)]));
    const [atStart, ...outcomes] = await attempt(t, { ...files, [first]: before + after }, [
      edit(first, before, word),
      ...cases.map(({ path, oldText, newText }) => edit(path, oldText, newText)),
    ]);
    expectFile(t, atStart, first, word + after, 'A match may be at index 0.');
    for (const [index, { path, newText, why }] of cases.entries()) {
      expectFile(t, outcomes[index]!, path, around(newText), why);
    }
  }),
  check(
    'not-one',
    'No match and several matches are different errors, and change nothing',
    async (t) => {
      const [path, twice] = [freshFile(t), t.random.sentence()];
      const text = `${twice}\n${t.random.sentence()}\n${twice}\n===\n`;
      const [none, several, overlapping] = await attempt(t, { [path]: text }, [
        edit(path, t.random.sentence(), 'new'),
        edit(path, twice, 'new'),
        edit(path, '==', '!='),
      ]);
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
