import { check, defineStep, show, type Kit } from '#checks';
import { demoIsSafe, newNote } from '../support/collections.ts';
import LOAD from './guest/load.ts?raw';

interface Loaded {
  notes?: unknown;
  thrown?: string;
  /** The input, as loadNotes left it. */
  input?: unknown;
  locked?: boolean;
  /** Whether the caller's later edits showed in `notes`. */
  reached?: boolean;
}

async function load(t: Kit, inputs: unknown[], meddle = false): Promise<Loaded[]> {
  return (await t.drive<Loaded[]>(LOAD, { inputs, meddle })).value;
}

async function expectAccepted(t: Kit, input: unknown, { thrown }: Loaded): Promise<void> {
  if (thrown === undefined) return;
  // If that was a crash, this shows it on its own line.
  await t.call('notes.ts', 'loadNotes', [input]);
  t.fail({
    input: `loadNotes(${show(input)})`,
    expected: 'The notes are accepted.',
    actual: `It threw ${show(thrown)}.`,
    why: 'These notes are valid. Only an id has to be unique, and only an id cannot be empty.',
  });
}

export default defineStep({
  checks: [
    check('valid', 'Valid notes come back as they were', async (t) => {
      const { title, body } = newNote(t);
      const unsorted = ['m', 'z', 'a'].map((id) => newNote(t, { id: id + t.random.word() }));
      const inputs = [
        unsorted,
        unsorted,
        ['n1', 'n10', 'N1', 'n', '2', '1', '__proto__'].map((id) => newNote(t, { id })),
        [newNote(t, { body: t.random.sentence().repeat(200) })],
        Array.from({ length: t.random.int(21, 30) }, () => newNote(t)),
        [newNote(t, { title, body }), newNote(t, { id: 'constructor', title, body })],
        [newNote(t, { title: '' }), newNote(t, { body: '' })],
        [newNote(t, { id: ` ${t.random.word()} `, title: ` ${title} `, body: `${body}\n` })],
        [],
      ];
      for (const [index, loaded] of (await load(t, inputs)).entries()) {
        await expectAccepted(t, inputs[index], loaded);
        t.equal(loaded.notes, inputs[index], {
          input: `loadNotes(${show(inputs[index])})`,
          why: 'Return the same notes in the same order, with their text unchanged.',
        });
        t.equal(loaded.input, inputs[index], {
          input: 'The input, after loadNotes',
          why: 'Leave the input as it was.',
        });
      }
    }),
    check('invalid', 'Anything else is refused', async (t) => {
      const [good, note] = [newNote(t), newNote(t)];
      const fields = (['id', 'title', 'body'] as const).flatMap((field): [unknown, string][] => [
        [[good, { ...note, [field]: undefined }], `The second note has no ${field}.`],
        [[good, { ...note, [field]: t.random.int(1, 99) }], `The second ${field} is a number.`],
        [[{ ...note, [field]: null }, good], `The first ${field} is null.`],
        [[{ ...note, [field]: [note[field]] }], `The ${field} is an array.`],
      ]);
      const cases: [unknown, string][] = [
        [null, 'This is not an array.'],
        [note, 'This is one note, not an array of them.'],
        [{ length: 0 }, 'This is not an array.'],
        ['', 'This is not an array.'],
        [JSON.stringify([note]), 'This is text, not an array.'],
        [[good, note.id], 'The second item is not a note.'],
        [[good, null], 'The second item is not a note.'],
        ...fields,
        [[good, { ...note, id: '' }], 'The second id is empty.'],
        [[{ ...note, id: '' }], 'The id is empty.'],
        [[good, note, note], 'The last two notes share an id, though they are alike.'],
        [
          [good, note, newNote(t, { id: good.id })],
          'The first and last notes share an id, so permission to read one would cover both.',
        ],
      ];
      const results = await load(
        t,
        cases.map(([input]) => input),
      );
      for (const [index, [input, why]] of cases.entries()) {
        t.expect(results[index]!.thrown !== undefined, {
          input: `loadNotes(${show(input)})`,
          expected: 'It throws.',
          actual: `It returned ${show(results[index]!.notes)}.`,
          why,
        });
      }
    }),
    check('copy', 'The app can change its notes, and the copy stays put', async (t) => {
      const inputs = [[newNote(t), newNote(t)], []];
      for (const [index, loaded] of (await load(t, inputs, true)).entries()) {
        const notes = inputs[index];
        const input = `loadNotes(${show(notes)}), after which the app edits each note and adds one`;
        await expectAccepted(t, notes, loaded);
        t.expect(!loaded.locked, {
          input,
          expected: 'The app can still edit its own notes.',
          actual: 'Its edits were refused.',
          why: 'Freezing the input breaks the app that owns it. Take a copy instead.',
        });
        const shared = show(loaded.notes).includes('Changed by the app')
          ? 'The result shares its note objects with the input. Copy each note, not only the array: what zod returns is such a copy.'
          : 'The result is the very array that was passed in. Return a new one.';
        t.equal(loaded.notes, notes, { input, why: loaded.reached ? shared : undefined });
      }
    }),
    demoIsSafe('Renumbering no longer leaks the budget', {}),
  ],
});
