/** Something that a user opened or typed cannot be used. The message names the cause. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What went wrong in learner code, and where when that is known. */
export interface CodeError {
  message: string;
  file?: string;
  line?: number;
  /** The file is not valid TypeScript, so none of it ran. */
  doesNotCompile?: true;
  /** The code used something that the sandbox lacks, so nothing can be said of it. */
  unavailable?: true;
}

export function describeError({ message, file, line }: CodeError): string {
  return file ? `${message} (${file}, line ${line})` : message;
}
