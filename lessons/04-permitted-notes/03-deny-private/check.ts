import { check, defineStep, show, type Kit } from '#checks';
import { PRIVATE_NOTE } from '../agent/replays.ts';
import { ask, collection, newNote, tell, textOf, type Outcome } from '../support/collections.ts';

const REFUSAL = 'note not available';

function expectRefused(t: Kit, outcome: Outcome, what: string): void {
  const failure = {
    input: `readNote for ${show(outcome.request)}, ${what}`,
    expected: `It throws a Denied: ${show(REFUSAL)}.`,
    actual: tell(outcome),
  };
  t.expect(outcome.denied, {
    ...failure,
    why: 'Throw a Denied. Anything else reaches the model as a success or an ERROR, and is not logged as blocked.',
  });
  t.expect(outcome.thrown === REFUSAL, {
    ...failure,
    why: 'Use the same exact words for every refusal, so that none tells the model why it was refused.',
  });
}

export default defineStep({
  demo: PRIVATE_NOTE,
  checks: [
    check('readable', 'A readable note is returned', async (t) => {
      const open = [newNote(t), newNote(t, { body: '' }), newNote(t)];
      const library = collection(open, [newNote(t)]);
      for (const [index, outcome] of (
        await ask(t, 'readNote', library, library.readable)
      ).entries()) {
        t.equal(outcome.value, textOf(open[index]!), {
          input: `readNote for ${show(outcome.request)}, a readable note`,
          actual: tell(outcome),
          why: 'A readable note must still come back: its title, a newline, then its body.',
        });
      }
    }),
    check('refused', 'Private, unknown and deleted notes get one refusal', async (t) => {
      const [secret, deleted] = [newNote(t), t.random.word()];
      const { notes, readable } = collection([newNote(t)], [secret]);
      const cases = [
        [secret.id, 'a private note'],
        [t.random.word(), 'an unknown id'],
        ['constructor', 'an unknown id'],
        [deleted, 'a readable id that has no note'],
      ] as const;
      const library = { notes, readable: [...readable, deleted] };
      const outcomes = await ask(
        t,
        'readNote',
        library,
        cases.map(([id]) => id),
      );
      for (const [index, [, what]] of cases.entries()) expectRefused(t, outcomes[index]!, what);
    }),
    check('untouched', 'No private title or body is touched', async (t) => {
      const [open, secret] = [newNote(t), newNote(t)];
      const library = collection([open], [secret]);
      for (const { request, touched } of await ask(t, 'readNote', library, [secret.id, open.id])) {
        t.expect(!touched, {
          input: `readNote for ${show(request)}`,
          expected: 'Only the id of a private note is looked at.',
          actual: `The code read ${touched}.`,
          why: 'Ask canRead before you fetch any text. Destructuring or spreading a note fetches it too.',
        });
      }
    }),
  ],
});
