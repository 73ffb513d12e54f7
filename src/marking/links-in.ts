/** Finds Gatehouse's links in a mail, a list or a learning platform's page. */
import { InputError } from '../core/errors.ts';
import { decodeLink } from '../scenario/link.ts';
import type { Scenario } from '../scenario/scenario.ts';

const START = /(?:#|%23)(?:\/|%2f)s(?:\/|%2f)(?=\d+(?:\.|%2e))/i;
/** A link, and the lines below it that hold nothing but what could be more of it. */
const LINES = /^[\w.%=-]*(?:[ \t]*\r?\n[ \t>]*[\w.%=-]+(?=[.,)>"]*[ \t]*(?:\r?\n|$)))*/;

function decoded(rest: string): Scenario | InputError {
  const lines = LINES.exec(rest)![0].split('\n');
  // The last lines may be no part of it, but a signature or the next student's name.
  const counts = new Set([1, lines.length, lines.length - 1, lines.length - 2]);
  let failure: InputError | undefined;
  for (const count of [...counts].filter((each) => each > 0)) {
    try {
      return decodeLink(lines.slice(0, count).join('')).scenario;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failure ??= error;
    }
  }
  return failure!;
}

/** Each link's scenario, or why it does not open. */
export function* linksIn(text: string): Generator<Scenario | InputError> {
  for (const rest of text.split(START).slice(1)) yield decoded(rest);
}
