/** A 200 can still hold a reply that nothing should act on. */
import { ModelError } from '../model.ts';
import type { Completion } from './adapter.ts';
import type { CapSettings, Connection } from './connection.ts';
import { contextAdvice, ContextFull, quoted, RequestFailed } from './failures.ts';
import { PROVIDERS } from './providers.ts';

// Servers have many words for an ordinary end, so it is the others that are listed.
const AT_LIMIT = /^(length|max_(output_)?tokens)$/i;
const CONTEXT_FULL = /context|model_length/i;
const UNFINISHED =
  /error|fail|malformed|abort|cancel|pause|insufficient|incomplete|queued|in_progress/i;
const REFUSED = /refus|filter|safety|prohibited|block|recitation|sensitive|guardrail/i;

export const isCutOff = ({ stopReason }: Completion): boolean => AT_LIMIT.test(stopReason);

function explainCutOff({ usage }: Completion, connection: Connection, raise: string): string {
  const { replyTokens } = connection.caps;
  const atLimit = `The reply was cut off at ${replyTokens} tokens, so none of it was used. Raise ${raise}.`;
  // A server whose context the user sets gives the same word when that fills in mid-reply.
  if (!PROVIDERS[connection.provider].moreContext) return atLimit;
  if (!usage)
    return `The reply was cut off, so none of it was used. It met either ${raise} or the end of the model's context.`;
  return usage.outputTokens < replyTokens ? explainFullContext(connection) : atLimit;
}

const explainFullContext = (connection: Connection): string =>
  `The model's context filled up in mid-reply, so none of the reply was used. ${contextAdvice(connection)}`;

/** Why none of a reply may be used, or null when it may. */
export function whyUnusable(
  completion: Completion,
  toolsOffered: boolean,
  connection: Connection,
  settings: CapSettings,
): ModelError | null {
  const { stopReason, refusal, text, calls } = completion;
  const words = quoted(refusal || stopReason, connection);
  if (isCutOff(completion))
    return new ModelError(explainCutOff(completion, connection, settings.replyTokens));
  if (CONTEXT_FULL.test(stopReason)) return new ContextFull(explainFullContext(connection));
  if (UNFINISHED.test(stopReason))
    return new RequestFailed(
      `The model did not finish its reply, so none of it was used. (${words})`,
      500,
    );
  if (refusal !== undefined || REFUSED.test(stopReason))
    return new ModelError(
      `The model refused, or the provider's filter stopped it, so none of the reply was used. (${words})`,
    );
  const usable = text.trim() || (toolsOffered && calls.length > 0);
  return usable
    ? null
    : new ModelError(
        "The model's reply was empty: it held no answer, and called no tool on offer.",
      );
}
