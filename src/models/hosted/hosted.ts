import { ModelError, type Model, type ModelAnswer, type ModelRequest } from '../model.ts';
import { oneAtATime } from '../one-at-a-time.ts';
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
    const { text, calls, usage } = await complete(request);
    if (request.tools.length === 0) return { reply: text, usage };
    if (calls.length === 0) return { reply: { action: 'finish', text }, usage };
    const asked = calls.map(({ tool, args, id }) => ({ tool, args, id }));
    const reply =
      asked.length > 1
        ? { action: 'tools' as const, calls: asked }
        : { action: 'tool' as const, ...asked[0]! };
    return { reply: { ...reply, ...(text && { text }) }, usage };
  }

  // A server that echoes the key must not hand it to the learner's code.
  return oneAtATime(async (request) => withoutKey(await answer(request), key));
}
