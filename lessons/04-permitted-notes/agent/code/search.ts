import type { Library } from './library.ts';

/** Upper case spells ß as SS. Lowering first catches the capital ẞ too. */
function fold(text: string): string {
  return text.toLowerCase().toUpperCase();
}

export function searchNotes(
  library: Library,
  query: string,
): { id: string; title: string }[] {
  return library.notes
    .filter(({ id }) => library.canRead(id))
    .filter(({ title, body }) =>
      fold(`${title}\n${body}`).includes(fold(query)),
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, title }) => ({ id, title }));
}
