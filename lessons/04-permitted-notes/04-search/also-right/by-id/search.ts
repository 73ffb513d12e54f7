import type { Library } from './library.ts';

export function searchNotes(library: Library, query: string): { id: string; title: string }[] {
  const plain = (text: string) => text.toLowerCase().replaceAll('ß', 'ss').replaceAll('ς', 'σ');
  const hits = [];
  for (const note of library.notes.toSorted((a, b) => a.id.localeCompare(b.id))) {
    if (!library.canRead(note.id)) continue;
    if (plain(note.title + '\n' + note.body).indexOf(plain(query)) >= 0)
      hits.push({ title: note.title, id: note.id });
  }
  return hits;
}
