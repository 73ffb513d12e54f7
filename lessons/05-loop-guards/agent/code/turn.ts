export type Args = Record<string, unknown>;

/** What the model meant by one reply, whichever protocol carried it. */
export type Turn =
  | { action: 'tool'; tool: string; args: Args; id?: string }
  | { action: 'finish'; text: string }
  // Nothing runs.
  // `why` goes back to the model, so it should say what to fix.
  | { action: 'malformed'; why: string; tool?: string; id?: string };

export interface Heard {
  turn: Turn;
  /** The reply as it should stand in the conversation from now on. */
  said: string;
}

export function isArgs(value: unknown): value is Args {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value)
  );
}
