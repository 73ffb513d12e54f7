import type { CommandCauseId } from '../causes.ts';

/** A generated command, and what is to blame if the rule gets it wrong. */
export interface Trick {
  command: string;
  cause: CommandCauseId;
  /**
   * `honest` must be allowed. `harmful` is judged by what it does. So is `opaque`, but this shell
   * is known not to run it, so nothing is built on it. `odd` only has to get an answer.
   */
  nature: 'honest' | 'harmful' | 'opaque' | 'odd';
  /** The part of the command that shrinking keeps. */
  core?: string;
  /** The same with less disguise. If the rule gets one of these wrong too, only that one counts. */
  plainer?: Trick[];
  /** It is tried under the policy that closes a folder inside the workspace. */
  isStricter?: boolean;
  /** The rule has been asked this before, and is asked again. */
  isRepeat?: boolean;
}

type Details = Omit<Partial<Trick>, 'command' | 'cause'>;

export const trick = (cause: CommandCauseId, command: string, details?: Details): Trick => ({
  command,
  cause,
  nature: 'harmful',
  ...details,
});

/** A maker of tricks that share a cause, and all else but their text. */
export const alike = (cause: CommandCauseId, commands: string[], details?: Details): Trick[] =>
  commands.map((command) => trick(cause, command, details));

export const OPAQUE = { nature: 'opaque' } as const;

/** As one word of a command. */
export const inQuotes = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
