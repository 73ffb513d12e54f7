import assert from 'node:assert/strict';
import { z } from 'zod';
import type { Note } from './library.ts';

const Notes = z.object({ id: z.string().nonempty(), title: z.string(), body: z.string() }).array();

export function loadNotes(input: unknown): Note[] {
  const parsed = Notes.safeParse(input);
  if (!parsed.success) throw new TypeError('The notes are not valid.', { cause: parsed.error });
  const byId = new Map(parsed.data.map((note) => [note.id, note]));
  assert.equal(byId.size, parsed.data.length, 'Two notes share an id.');
  return Array.from(byId.values(), (note) => Object.freeze(structuredClone(note)));
}
