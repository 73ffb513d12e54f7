import { z } from 'zod';
import type { Note } from './library.ts';

const Notes = z
  .array(
    z.object({
      id: z.string().min(1),
      title: z.string(),
      body: z.string(),
    }),
  )
  // Permission is given by id, so two notes with one id would share it.
  .refine(
    (notes) => new Set(notes.map(({ id }) => id)).size === notes.length,
    {
      error: 'two notes have the same id',
    },
  );

export function loadNotes(input: unknown): Note[] {
  const result = Notes.safeParse(input);
  if (!result.success)
    throw new Error(`invalid notes: ${z.prettifyError(result.error)}`);
  // zod builds new objects, so this shares nothing with the input.
  return result.data;
}
