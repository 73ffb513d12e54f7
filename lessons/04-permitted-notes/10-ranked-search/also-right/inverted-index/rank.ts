import type { Library, Note } from './library.ts';
import { wordsIn } from './words.ts';

const MAX_HITS = 5;
const { compare } = new Intl.Collator('en');

/** For each word, the note of each use. */
function indexOf(notes: Note[]): Map<string, Note[]> {
  const index = new Map<string, Note[]>();
  for (const note of notes)
    for (const word of [note.title, note.body].flatMap(wordsIn))
      index.set(word, [...(index.get(word) ?? []), note]);
  return index;
}

export function rankNotes(
  { notes, canRead }: Library,
  query: string,
): { id: string; title: string; score: number }[] {
  const readable = notes.filter(({ id }) => canRead(id));
  const index = indexOf(readable);
  const totals = new Map<Note, number>();
  for (const word of new Set(wordsIn(query))) {
    const uses = index.get(word) ?? [];
    const worth = Math.log1p(readable.length / new Set(uses).size);
    for (const note of uses) totals.set(note, (totals.get(note) ?? 0) + worth);
  }
  return Array.from(totals, ([{ id, title }, total]) => ({
    id,
    title,
    score: Math.round(total * 1000) / 1000,
  }))
    .sort((a, b) => b.score - a.score || compare(a.id, b.id))
    .slice(0, MAX_HITS);
}
