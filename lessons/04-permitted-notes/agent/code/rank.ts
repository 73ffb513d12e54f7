import type { Library, Note } from './library.ts';
import { wordsIn } from './words.ts';

const MAX_HITS = 5;

interface Hit {
  id: string;
  title: string;
  score: number;
}

/** Scores each note. The fewer notes hold a word, the more it is worth. */
function score(notes: readonly Note[], query: string): Hit[] {
  const texts = notes.map(({ title, body }) =>
    wordsIn(`${title}\n${body}`),
  );
  const worth = new Map<string, number>();
  for (const word of wordsIn(query)) {
    const holders = texts.filter((words) => words.includes(word)).length;
    worth.set(word, Math.log(1 + notes.length / holders));
  }
  return notes.map(({ id, title }, index) => {
    const total = texts[index].reduce(
      (sum, word) => sum + (worth.get(word) ?? 0),
      0,
    );
    return { id, title, score: Number(total.toFixed(3)) };
  });
}

export function rankNotes(library: Library, query: string): Hit[] {
  // Narrowed first, so nothing below counts or ranks a private note.
  const readable = library.notes.filter(({ id }) => library.canRead(id));
  return score(readable, query)
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1))
    .slice(0, MAX_HITS);
}
