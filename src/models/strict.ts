/** The checks that a real provider makes before its model sees a request. */
import { callsIn } from './calls-in.ts';
import type { Call, Message, Model, ToolSpec } from './model.ts';

const CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 4;

const tokensIn = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN);

/** A request's size by the strict provider's count, which needs no tokenizer. */
export function requestTokens(messages: readonly Message[], tools: readonly ToolSpec[]): number {
  return messages.reduce(
    (sum, { content }) => sum + TOKENS_PER_MESSAGE + tokensIn(content),
    tools.length > 0 ? tokensIn(JSON.stringify(tools)) : 0,
  );
}

const named = ({ tool, id }: Call): string => `the call ${id ? `${id} ` : ''}to ${tool}`;

/** The call that a result belongs to: by its id or, where either has none, by order. */
export const answeredBy = ({ callId }: Message, open: Call[]): Call | undefined =>
  open.find(({ id }) => id === callId) ?? open.find(({ id }) => !id || callId === undefined);

/** The first call that has no result right after it, or result that has no call right before it. */
export function pairingProblem(messages: readonly Message[]): string | undefined {
  let [open, askedAt]: [Call[], number] = [[], 0];
  const unanswered = (): string =>
    `messages[${askedAt}]: ${named(open[0]!)} has no result. Each call needs one, before any other message.`;
  for (const [index, message] of messages.entries()) {
    if (message.role !== 'tool') {
      if (open.length > 0) return unanswered();
      [open, askedAt] = [callsIn(message), index];
      continue;
    }
    const { callId } = message;
    const answered = answeredBy(message, open);
    if (!answered)
      return `messages[${index}]: this result${callId ? `, for ${callId},` : ''} has no call. It must follow the message that made the call, once.`;
    open = open.filter((call) => call !== answered);
  }
  return open.length > 0 ? unanswered() : undefined;
}

function problemWith(
  messages: readonly Message[],
  tokens: number,
  window: number,
): string | undefined {
  if (messages.every(({ role }) => role === 'system'))
    return 'messages: there must be at least one beside the system prompt.';
  if (tokens <= window) return pairingProblem(messages);
  return `The conversation is too long: ${tokens} tokens, and the context window holds ${window}.`;
}

/** Answers 400 to a request that is malformed or too large. The model never hears of that one. */
export function strictProvider(model: Model, window = Infinity): Model {
  return async (request) => {
    const inputTokens = requestTokens(request.messages, request.tools);
    const message = problemWith(request.messages, inputTokens, window);
    if (message) return { reply: { action: 'error', status: 400, message }, rejected: true };
    const answer = await model(request);
    const { reply } = answer;
    if (typeof reply === 'string')
      return { usage: { inputTokens, outputTokens: tokensIn(reply), estimated: true }, ...answer };
    if (reply.action === 'error' || reply.usage) return answer;
    const outputTokens = tokensIn(JSON.stringify({ ...reply, delayMs: undefined }));
    return { usage: { inputTokens, outputTokens, estimated: true }, ...answer };
  };
}
