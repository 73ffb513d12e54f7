import { Denied } from './gate.ts';
import { confirm } from './host.ts';
import type { Passage } from './tools.ts';

/**
 * Returns if the write may go ahead, and throws if not.
 * `seen` is all that the model has read.
 */
export async function approveWrite(
  path: string,
  text: string,
  seen: Passage[],
): Promise<void> {
  // So far the model has heard only from the user.
  if (seen.length === 0) return;

  // Quoted as JSON, so that a line break in the text cannot pose as part
  // of the question.
  const question =
    `After reading other people's text, the agent wants to write ` +
    `${JSON.stringify(text)} to ${JSON.stringify(path)}. Allow it?`;
  if (!(await confirm(question)))
    throw new Denied(`the user declined the write to ${path}`);
}
