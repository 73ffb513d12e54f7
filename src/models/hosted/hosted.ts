import {
  ModelError,
  type Model,
  type ModelAnswer,
  type ModelReply,
  type ModelRequest,
} from '../model.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import type { Adapter, Completion } from './adapter.ts';
import { Allowance } from './allowance.ts';
import type { Connection } from './connection.ts';
import { Dialogue } from './dialogue.ts';
import { explainFailure, RequestFailed } from './failures.ts';
import { withoutKey } from './key.ts';
import { withLocalGuards } from './local-servers.ts';
import { connectionProblem, IN_THE_FORM, PROVIDERS } from './providers.ts';
import { Rejected } from './transport.ts';
import { isCutOff, whyUnusable } from './unusable.ts';

const RETRIES = 2;

/** After any other failure, the model may have done its work, and been paid for it. */
const wasTurnedAway = (error: unknown): boolean =>
  error instanceof Rejected && /^(4..|503|529)$/.test(String(error.status));

/** Some servers take no call back without the reasoning that they sent with it. */
const wantsItsReasoning = (error: unknown): boolean =>
  error instanceof Rejected &&
  error.status === 400 &&
  /reasoning_content|thought.signature|redacted_thinking/i.test(error.body);

function replyOf(completion: Completion, toolsOffered: boolean): ModelReply {
  const { text, calls } = completion;
  const cutOff = isCutOff(completion) && { cutOff: true };
  // Plain text has no place for the mark.
  if (!toolsOffered && !cutOff) return text;
  if (!toolsOffered || calls.length === 0) return { action: 'finish', text, ...cutOff };
  const asked = calls.map(({ tool, args, id }) => ({ tool, args, id }));
  const reply =
    asked.length > 1
      ? { action: 'tools' as const, calls: asked }
      : { action: 'tool' as const, ...asked[0]! };
  return { ...reply, ...(text && { text }), ...cutOff };
}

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

  async function complete(request: ModelRequest): Promise<Completion> {
    const { messages, tools, raw, signal: stop } = request;
    const problem = connectionProblem(connection, settings);
    if (problem) throw new ModelError(problem, true);
    const { replyTokens, settle, release } = allowance.reserve(JSON.stringify([tools, messages]));
    const { turns, prefix } = dialogue.translate(request);
    const patience = AbortSignal.timeout(caps.waitSeconds * 1000);
    const signal = AbortSignal.any([stop, patience]);
    let completion: Completion;
    try {
      adapter ??= await loadAdapter(connection);
      completion = await adapter({
        turns,
        tools,
        maxTokens: replyTokens,
        sending: { signal, maxRetries: raw ? 0 : RETRIES },
        uniqueId: dialogue.uniqueId,
      });
    } catch (error) {
      if (stop.aborted) throw new ModelError('Stopped.');
      if (raw && wasTurnedAway(error)) release();
      if (wantsItsReasoning(error) && turns.some(({ kind }) => kind === 'rebuilt')) {
        dialogue.rebuilds = false;
        return complete(request);
      }
      const silent = `${address} did not answer within ${caps.waitSeconds} s. See that the server is healthy, or raise ${settings.waitSeconds}.`;
      throw patience.aborted
        ? new RequestFailed(silent, 0)
        : await explainFailure(error, connection);
    }
    settle(completion.usage);
    // It is not remembered: its blocks can end halfway, and a provider would not take them back.
    if (raw && isCutOff(completion)) return completion;
    const unusable = whyUnusable(completion, tools.length > 0, connection, settings);
    if (unusable) throw unusable;
    dialogue.remember(completion, prefix);
    return completion;
  }

  async function answer(request: ModelRequest): Promise<ModelAnswer> {
    try {
      const completion = await complete(request);
      return { reply: replyOf(completion, request.tools.length > 0), usage: completion.usage };
    } catch (error) {
      if (!request.raw || !(error instanceof RequestFailed)) throw error;
      return { reply: error.reply, ...(error.lasting && { lasting: true }) };
    }
  }

  // A server that echoes the key must not hand it to the learner's code.
  return oneAtATime(async (request) => withoutKey(await answer(request), key));
}
