/** What one part of the loop did, in a word or two. */
export interface Beat {
  text: string;
  tone?: 'warn' | 'bad';
}

/** One trip round the loop. A part with no beat was not seen to take part. */
export interface Scene {
  model?: Beat;
  gate?: Beat;
  tool?: Beat;
  disk?: Beat;
  /** What went back to the model. */
  back?: Beat;
  /** `back` was only logged, or left ready as the run ended. */
  unsent?: boolean;
  /** The gate, or the person, let nothing by. */
  shut?: boolean;
  /** The run went no further. */
  ends?: boolean;
}

export const ANY_TURN: Scene = {
  model: { text: 'asks' },
  gate: { text: 'decides' },
  tool: { text: 'acts' },
  disk: { text: 'has files' },
  back: { text: 'the result goes back' },
};
