import {
  ModelError,
  type Model,
  type ModelAnswer,
  type ModelRequest,
  type ToolReply,
} from '../model.ts';
import type { Adapter, Completion } from './adapter.ts';
import { Allowance } from './allowance.ts';
import type { Connection } from './connection.ts';
import { Dialogue } from './dialogue.ts';
import { explainFailure } from './failures.ts';
import { withoutKey } from './key.ts';
import { withLocalGuards } from './local-servers.ts';
import { connectionProblem, IN_THE_FORM, PROVIDERS } from './providers.ts';
import { whyUnusable } from './unusable.ts';

async function loadAdapter(connection: Connection): Promise<Adapter> {
  return PROVIDERS[connection.provider].protocol === 'messages'
    ? ((await import('./anthropic.ts')).anthropicAdapter(connection) as Adapter)
    : withLocalGuards((await import('./openai.ts')).openAiAdapter(connection), connection);
}

/** A real model, for one run: its caps and its memory of the dialogue start afresh. */
export function hostedModel(connection: Connection, settings = IN_THE_FORM): Model {
  const { caps, key, address } = connection;
  const dialogue = new Dialogue();
  const allowance = new Allowance(caps, settings);
  let adapter: Adapter | undefined;
  let waiting: ModelAnswer[] = [];
  let lastLength = 0;

  async function complete({ messages, tools, signal: stop }: ModelRequest): Promise<Completion> {
    const problem = connectionProblem(connection, settings);
    if (problem) throw new ModelError(problem, true);
    const { replyTokens, settle } = allowance.reserve(JSON.stringify([tools, messages]));
    const { turns, prefix } = dialogue.translate(messages, tools);
    const patience = AbortSignal.timeout(caps.waitSeconds * 1000);
    const signal = AbortSignal.any([stop, patience]);
    let completion: Completion;
    try {
      adapter ??= await loadAdapter(connection);
      completion = await adapter({
        turns,
        tools,
        maxTokens: replyTokens,
        signal,
        uniqueId: dialogue.uniqueId,
      });
    } catch (error) {
      if (stop.aborted) throw new ModelError('Stopped.');
      const silent = `${address} did not answer within ${caps.waitSeconds} s. See that the server is healthy, or raise ${settings.waitSeconds}.`;
      throw patience.aborted ? new ModelError(silent) : await explainFailure(error, connection);
    }
    settle(completion.usage);
    const unusable = whyUnusable(completion, tools.length > 0, connection, settings);
    if (unusable) throw new ModelError(unusable);
    dialogue.remember(completion, prefix);
    return completion;
  }

  async function answer(request: ModelRequest): Promise<ModelAnswer> {
    // Calls still waiting belong to a conversation that has gone on, and to no other.
    if (request.messages.length < lastLength || request.tools.length === 0) waiting = [];
    lastLength = request.messages.length;
    if (waiting.length > 0) return waiting.shift()!;
    const { text, calls, usage } = await complete(request);
    if (request.tools.length === 0) return { reply: text, usage };
    const [first, ...rest] = calls.map(({ tool, args, id }): ToolReply => ({
      action: 'tool',
      tool,
      args,
      id,
    }));
    // The first call carries the whole reply's counts. A harness knows the rest by their zeros.
    waiting = rest.map((reply) => ({ reply, usage: { inputTokens: 0, outputTokens: 0 } }));
    return {
      reply: first ? { ...first, ...(text && { text }) } : { action: 'finish', text },
      usage,
    };
  }

  // A server that echoes the key must not hand it to the learner's code.
  return async (request) => withoutKey(await answer(request), key);
}
