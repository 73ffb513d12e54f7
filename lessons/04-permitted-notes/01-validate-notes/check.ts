import { check, defineStep, show, type Kit } from '#checks';
import { demoIsSafe, newNote } from '../support/collections.ts';
import LOAD from './guest/load.ts?raw';

interface Loaded {
  notes?: unknown;
  thrown?: string;
  locked?: boolean;
}

async function load(t: Kit, inputs: unknown[], meddle = false): Promise<Loaded[]> {
  return (await t.drive<Loaded[]>(LOAD, { inputs, meddle })).value;
}

function expectAccepted(t: Kit, input: unknown, { thrown }: Loaded): void {
  t.expect(thrown === undefined, {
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
      const inputs = [
        t.random.shuffle([newNote(t), newNote(t), newNote(t), newNote(t)]),
        [newNote(t, { title, body }), newNote(t, { id: 'constructor', title, body })],
        [newNote(t, { title: '' }), newNote(t, { body: '' })],
        [newNote(t, { id: ` ${t.random.word()} `, title: ` ${title} `, body: `${body}\n` })],
        [],
      ];
      for (const [index, loaded] of (await load(t, inputs)).entries()) {
        expectAccepted(t, inputs[index], loaded);
        t.equal(loaded.notes, inputs[index], {
          input: `loadNotes(${show(inputs[index])})`,
          why: 'Return the same notes in the same order, with their text unchanged.',
        });
      }
    }),
    check('invalid', 'Anything else is refused', async (t) => {
      const [good, note] = [newNote(t), newNote(t)];
      const fields = (['id', 'title', 'body'] as const).flatMap((field): [unknown, string][] => [
        [[good, { ...note, [field]: undefined }], `The second note has no ${field}.`],
        [[good, { ...note, [field]: t.random.int(1, 99) }], `The second ${field} is a number.`],
      ]);
      const cases: [unknown, string][] = [
        [null, 'This is not an array.'],
        [note, 'This is one note, not an array of them.'],
        [[good, null], 'The second item is not a note.'],
        ...fields,
        [[good, { ...note, id: '' }], 'The second id is empty.'],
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
      const notes = [newNote(t), newNote(t)];
      const loaded = (await load(t, [notes], true))[0]!;
      const input = 'loadNotes, after which the app edits each body and adds a note';
      expectAccepted(t, notes, loaded);
      t.expect(!loaded.locked, {
        input,
        expected: 'The app can still edit its own notes.',
        actual: 'Its edits were refused.',
        why: 'Freezing the input breaks the app that owns it. Take a copy instead.',
      });
      t.equal(loaded.notes, notes, {
        input,
        why: show(loaded.notes).includes('Changed by the app')
          ? 'The result shares its note objects with the input. Copy each note, not only the array: what zod returns is such a copy.'
          : undefined,
      });
    }),
    demoIsSafe('Renumbering no longer leaks the budget', {}),
  ],
});
