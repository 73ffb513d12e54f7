import { Denied, type Library } from './library.ts';

function refuse(): never {
  throw new Denied('note not available');
}

export function readNote(library: Library, id: string): string {
  const permitted = new Map(
    library.notes.filter((note) => library.canRead(note.id)).map((note) => [note.id, note]),
  );
  const { title, body } = permitted.get(id) ?? refuse();
  return [title, body].join('\n');
}
