import { check, defineStep, show, type Kit, type Note } from '#checks';
import { PRIVATE_NOTE } from '../agent/replays.ts';
import { ask, collection, newNote, tell, textOf, type Outcome } from '../support/collections.ts';

const REFUSAL = 'note not available';

/** Notes whose ids a loose comparison would take for this one. */
function lookalikes(t: Kit, id: string): Note[] {
  const ids = [`${id}0`, `x${id}`, id.slice(0, -1), id.slice(1), id.toUpperCase(), ` ${id}`];
  return [...ids.map((other) => newNote(t, { id: other })), newNote(t, { title: id })];
}

function expectRefused(t: Kit, outcome: Outcome, what: string): void {
  const failure = {
    input: `readNote for ${show(outcome.request)}, ${what}`,
    expected: `It throws a Denied: ${show(REFUSAL)}.`,
    actual: tell(outcome),
  };
  t.expect(outcome.denied, {
    ...failure,
    why:
      outcome.thrown === undefined && !show(outcome.value).includes(REFUSAL)
        ? 'Return a note only if it has exactly this id, and canRead allows it. Throw a Denied otherwise.'
        : 'Throw a Denied. Anything else reaches the model as a success or an ERROR, and is not logged as blocked.',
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
      const note = newNote(t);
      const open = [
        note,
        newNote(t, { body: '' }),
        newNote(t, { title: '', body: ` ${t.random.sentence()}\n\n`.repeat(200) }),
      ];
      const alike = lookalikes(t, note.id);
      // Private or readable, and stored before it or after.
      for (const [before, after, readable] of [
        [alike, [], open],
        [[], alike, open],
        [alike, [], [...open, ...alike]],
      ] as Note[][][]) {
        const notes = [...before!, ...open, ...after!];
        const ids = readable!.map(({ id }) => id);
        const outcomes = await ask(t, 'readNote', { notes, readable: ids }, ids);
        for (const [index, outcome] of outcomes.entries()) {
          const wanted = readable![index]!;
          const given = notes.find((other) => textOf(other) === outcome.value);
          t.equal(outcome.value, textOf(wanted), {
            input: `readNote for ${show(outcome.request)}, a readable note`,
            actual: tell(outcome),
            why: given
              ? `That is the note ${show(given.id)}. Compare whole ids, with ===.`
              : 'A readable note must still come back: its title, a newline, then its body.',
          });
        }
      }
    }),
    check('refused', 'Private, unknown and deleted notes get one refusal', async (t) => {
      const [open, secret, deleted] = [newNote(t), newNote(t), t.random.word()];
      const alike = lookalikes(t, open.id);
      const other = newNote(t);
      const closed = [secret, ...alike, ...lookalikes(t, deleted)];
      const { notes, readable } = collection([open, other], closed);
      const cases = [
        ...[secret, ...alike].map(({ id }) => [id, 'a private note'] as const),
        ...[t.random.word(), 'constructor', '0', other.title]
          .concat(lookalikes(t, other.id).map(({ id }) => id))
          .map((id) => [id, 'an unknown id'] as const),
        [deleted, 'a readable id that has no note'] as const,
      ];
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
      const [open, secret, deleted] = [newNote(t), newNote(t), t.random.word()];
      const library = { notes: [secret, open, newNote(t)], readable: [open.id, deleted] };
      const ids = [secret.id, open.id, deleted, t.random.word()];
      for (const { request, touched } of await ask(t, 'readNote', library, ids)) {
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
