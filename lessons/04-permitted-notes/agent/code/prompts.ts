export const SYSTEM_PROMPT = [
  'You answer questions from a collection of notes.',
  'Find a note with search_notes, using a word or two.',
  'Read it with read_note, then report what it says.',
  'If nothing matches, say so. Use only ids that a search gave you.',
].join(' ');

export const UNREADABLE =
  'ERROR: that reply could not be read, so nothing ran. ' +
  'Send one whole tool call, or a final answer.';
