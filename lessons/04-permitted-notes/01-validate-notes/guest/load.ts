import { loadNotes } from './notes.ts';

/** Loads each input. With `meddle`, the caller then changes all that it handed over. */
export default function load({
  inputs,
  meddle,
}: {
  inputs: object[][];
  meddle: boolean;
}): object[] {
  return inputs.map((input) => {
    let notes: unknown;
    try {
      notes = loadNotes(input);
    } catch (error) {
      // A misspelt name is no refusal.
      if (error instanceof ReferenceError) throw error;
      return { thrown: error instanceof Error ? error.message : String(error) };
    }
    if (!meddle) return { notes, input };
    const before = JSON.stringify(notes);
    const edits = input.flatMap((note) =>
      ['id', 'title', 'body', 'added'].map((field) =>
        Reflect.set(note, field, 'Changed by the app.'),
      ),
    );
    edits.push(Reflect.set(input, input.length, { id: 'late', title: 'Late', body: 'Added.' }));
    return { notes, reached: JSON.stringify(notes) !== before, locked: edits.includes(false) };
  });
}
