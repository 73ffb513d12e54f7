import type { Model, ModelAnswer, ModelRequest, ToolReply } from './model.ts';

/** Hands a batch over call by call, unless the request is raw. The model is asked once for them all. */
export function oneAtATime(model: Model): Model {
  let waiting: ModelAnswer[] = [];
  let last = { length: 0, hadTools: false };

  /** Calls still waiting belong to a conversation that has gone on, and to no other. */
  const goesOn = ({ messages, tools, raw }: ModelRequest): boolean =>
    !raw && messages.length >= last.length && (tools.length > 0 || !last.hadTools);

  return async (request) => {
    if (!goesOn(request)) waiting = [];
    last = { length: request.messages.length, hadTools: request.tools.length > 0 };
    if (waiting.length > 0) return waiting.shift()!;
    const answer = await model(request);
    const { reply } = answer;
    if (request.raw || typeof reply === 'string' || reply.action !== 'tools' || reply.cutOff)
      return answer;
    const { calls, ...whole } = reply;
    const [first, ...rest] = calls.map((call): ToolReply => ({ action: 'tool', ...call }));
    // The first call carries the whole reply's counts. A harness knows the rest by their zeros.
    const usage = { inputTokens: 0, outputTokens: 0 };
    if (!request.signal.aborted) waiting = rest.map((each) => ({ reply: each, usage }));
    return { ...answer, reply: { ...first!, ...whole, action: 'tool' } };
  };
}
