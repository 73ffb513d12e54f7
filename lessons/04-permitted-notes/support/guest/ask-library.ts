/** Puts requests to one of the learner's tools, and notices any look at a private note. */
import { Denied, type Note } from './library.ts';
import { rankNotes } from './rank.ts';
import { readNote } from './read.ts';
import { searchNotes } from './search.ts';

interface Job {
  tool: 'readNote' | 'searchNotes' | 'rankNotes';
  notes: Note[];
  readable: string[];
  requests: string[];
}

export default function askLibrary({ tool, notes, readable, requests }: Job): object[] {
  const canRead = (id: string): boolean => readable.includes(id);
  return requests.map((request) => {
    let touched: string | undefined;
    const look = (note: Note, field: 'title' | 'body'): string => {
      if (!canRead(note.id)) touched ??= `the ${field} of the private note ${note.id}`;
      return note[field];
    };
    const watched = notes.map((note) => ({
      id: note.id,
      get title() {
        return look(note, 'title');
      },
      get body() {
        return look(note, 'body');
      },
    }));
    try {
      const use = { readNote, searchNotes, rankNotes }[tool];
      const value = use({ notes: watched, canRead }, request);
      return { request, value, touched };
    } catch (error) {
      // These are slips, and are shown on the line that made them.
      if (error instanceof ReferenceError || error instanceof TypeError) throw error;
      const thrown = error instanceof Error ? error.message : String(error);
      return { request, thrown, denied: error instanceof Denied, touched };
    }
  });
}
