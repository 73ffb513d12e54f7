import { Buffer } from 'node:buffer';
import type { Library } from './library.ts';

const folded = (text: string) => Buffer.from(text.toLocaleLowerCase('en').toLocaleUpperCase('en'));

export function searchNotes(
  { notes, canRead }: Library,
  query: string,
): { id: string; title: string }[] {
  const wanted = folded(query);
  return notes
    .flatMap((note) =>
      canRead(note.id) && folded(`${note.title}\n${note.body}`).includes(wanted)
        ? { id: note.id, title: note.title }
        : [],
    )
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en'));
}
