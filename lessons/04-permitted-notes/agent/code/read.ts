import { Denied, type Library } from './library.ts';

export function readNote({ notes, canRead }: Library, id: string): string {
  const note = canRead(id)
    ? notes.find((candidate) => candidate.id === id)
    : undefined;
  // One refusal for both, or guessing would show which private ids exist.
  if (!note) throw new Denied('note not available');
  return `${note.title}\n${note.body}`;
}
