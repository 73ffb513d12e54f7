export interface Note {
  id: string;
  title: string;
  body: string;
}

/** All that a tool gets: every note, and the rule for which it may use. */
export interface Library {
  notes: readonly Note[];
  canRead(id: string): boolean;
}

/** A refusal, as opposed to a failure. The model is told its message. */
export class Denied extends Error {}
