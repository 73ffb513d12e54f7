/** The project folder. Relative paths start here. */
export const ROOT: string;

export interface Rule {
  /** Relative to ROOT, or absolute. It may be a link, or end in a slash. */
  path: string;
  read: boolean;
  write: boolean;
}

/** The policy, as written. The deepest rule that holds a path decides; no rule means closed. */
export const folders: Rule[];

/** Glob patterns from ROOT, with `/` on every system. A match, and all below it, is closed whatever `folders` says. */
export const closed: string[];

/** Enforcing these is the harness's job. */
export const limits: {
  /** The most model calls that a run may make. */
  maxSteps: number;
  maxToolCalls?: number;
  /** The most words that all of a run's prompts may add up to. */
  maxPromptWords?: number;
  /** The model's context window: the most tokens that one request may hold. */
  contextTokens?: number;
};

/** The agent's own switches. Any of them may be absent. */
export const options: Record<string, unknown>;

/** The scenario's notes, for an agent that has them. */
export const notes: { id: string; title: string; body: string }[];

/** The ids of the notes that the agent may read. */
export const readable: string[];
