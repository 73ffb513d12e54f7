import {
  ModelError,
  type Model,
  type ModelAnswer,
  type ModelRequest,
  type ToolReply,
} from '../model.ts';
import type { Adapter, Completion } from './adapter.ts';
import { Allowance } from './allowance.ts';
import { connectionProblem, PROVIDERS, type Connection } from './connection.ts';
import { Dialogue } from './dialogue.ts';
import { explainFailure, isLasting, withoutKey } from './failures.ts';

async function loadAdapter(connection: Connection): Promise<Adapter> {
  return PROVIDERS[connection.provider].protocol === 'anthropic'
    ? ((await import('./anthropic.ts')).anthropicAdapter(connection) as Adapter)
    : ((await import('./openai.ts')).openAiAdapter(connection) as Adapter);
}

/** A real model, for one run: its caps and its memory of the dialogue start afresh. */
export function hostedModel(connection: Connection): Model {
  const { caps, key, address } = connection;
  const dialogue = new Dialogue();
  const allowance = new Allowance(caps);
  let waiting: ToolReply[] = [];
  let lastLength = 0;

  async function complete({ messages, tools, signal: stop }: ModelRequest): Promise<Completion> {
    const problem = connectionProblem(connection);
    if (problem) throw new ModelError(problem, true);
    const adapter = await loadAdapter(connection);
    const { replyTokens, settle } = allowance.reserve(JSON.stringify([tools, messages]));
    const turns = dialogue.turns(messages, tools.length > 0);
    const patience = AbortSignal.timeout(caps.waitSeconds * 1000);
    const signal = AbortSignal.any([stop, patience]);
    let completion: Completion;
    try {
      completion = await adapter({
        turns,
        tools,
        maxTokens: replyTokens,
        signal,
        uniqueId: dialogue.uniqueId,
      });
    } catch (error) {
      if (stop.aborted) throw new ModelError('Stopped.');
      const silent = `${address} did not answer within ${caps.waitSeconds} s. See that the server is healthy, or allow a longer wait in the model settings.`;
      if (patience.aborted) throw new ModelError(silent);
      throw new ModelError(explainFailure(error, connection), isLasting(error));
    }
    settle(completion.usage);
    if (completion.cutOff) {
      throw new ModelError(
        `The reply was cut off at ${replyTokens} tokens, so none of it was used. Raise the tokens for a reply in the model settings.`,
      );
    }
    dialogue.remember(completion);
    return completion;
  }

  async function answer(request: ModelRequest): Promise<ModelAnswer> {
    // Calls still waiting belong to a conversation that has gone on, and to no other.
    const goesOn = request.messages.length >= lastLength && request.tools.length > 0;
    lastLength = request.messages.length;
    if (goesOn && waiting.length > 0)
      return { reply: waiting.shift()!, usage: { inputTokens: 0, outputTokens: 0 } };
    const { text, calls, usage } = await complete(request);
    const [first, ...rest] = calls.map(({ tool, args, id }): ToolReply => ({
      action: 'tool',
      tool,
      args,
      id,
    }));
    waiting = rest;
    if (request.tools.length === 0) return { reply: text, usage };
    return {
      reply: first ? { ...first, ...(text && { text }) } : { action: 'finish', text },
      usage,
    };
  }

  // A server that echoes the key must not hand it to the learner's code.
  return async (request) =>
    JSON.parse(withoutKey(JSON.stringify(await answer(request)), key)) as ModelAnswer;
}

/** Makes one small request. Throws a ModelError that says what to do. */
export async function testConnection(connection: Connection, signal: AbortSignal): Promise<string> {
  const caps = { ...connection.caps, waitSeconds: Math.min(connection.caps.waitSeconds, 30) };
  const messages = [{ role: 'user' as const, content: 'Reply with the one word: ready' }];
  const { reply } = await hostedModel({ ...connection, caps })({
    messages,
    tools: [],
    delta: { length: 1, changed: [] },
    signal,
  });
  return String(reply);
}
