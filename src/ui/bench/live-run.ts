import type { Connection } from '../../models/hosted/connection.ts';
import type { Message, ModelError, ReplyOrError, ToolSpec } from '../../models/model.ts';
import { applyDelta } from '../../sandbox/protocol.ts';
import type { Setup } from '../../scenario/scenario.ts';
import type { Run, Transcript } from '../../scenario/transcript.ts';
import type { PageReply, PageRequest } from '../../worker/jobs.ts';
import { runToEnd } from '../../worker/operations.ts';
import { jobWorker } from '../shell/worker.ts';

/** The run is waiting for the person. */
export type Prompt =
  | { kind: 'model'; tools: ToolSpec[]; withdrawn: AbortSignal; answer(reply: ReplyOrError): void }
  | { kind: 'confirm'; question: string; answer(approved: boolean): void }
  | { kind: 'message'; answer(message: string | null): void };

export interface ShownRun extends Run {
  source?: 'check';
  /** Who gave the replies, when it was no script: a model's name, or "you". */
  repliedBy?: string;
  typedFollowUps?: string[];
  typedReplies?: ReplyOrError[];
  /** The provider turned a request down for a reason that would hold for the next run too. */
  refusal?: string;
}

export interface LiveOptions {
  connection: Connection | 'scripted';
  signal: AbortSignal;
  own?: string[];
  /** Be the model. */
  person?: boolean;
  /** Ask for further messages once the scenario's own have run out. */
  chat?: boolean;
  countTokens?: boolean;
  continuesSeries?: boolean;
  onUpdate?(run: ShownRun): void;
  onPrompt?(prompt: Prompt | null): void;
}

/** Runs a setup in the worker, and answers what it asks: from a real model, or from the person. */
export async function liveRun(setup: Setup, options: LiveOptions): Promise<ShownRun> {
  const { connection, signal, person, chat, countTokens, continuesSeries, onPrompt } = options;
  const real = connection !== 'scripted' && setup.model.kind === 'mock' ? connection : null;
  const model = real && (await import('../../models/hosted/hosted.ts')).hostedModel(real);
  const messages: Message[] = [];
  let tools: ToolSpec[] = [];
  const typedFollowUps: string[] = [];
  const typedReplies: ReplyOrError[] | undefined = person ? [] : undefined;
  let refusal: string | undefined;
  const shown = (transcript: Transcript): ShownRun => ({
    setup,
    transcript,
    typedFollowUps,
    typedReplies,
    refusal,
    repliedBy: person ? 'you' : real?.model,
  });

  function askPerson<Value>(
    withdrawn: AbortSignal,
    makePrompt: (answer: (value: Value) => void) => Prompt,
  ): Promise<Value> {
    return new Promise<Value>((resolve, reject) => {
      withdrawn.addEventListener('abort', () => reject(withdrawn.reason));
      onPrompt!(makePrompt(resolve));
    }).finally(() => onPrompt!(null));
  }

  async function answer(request: PageRequest, withdrawn: AbortSignal): Promise<PageReply> {
    if (request.kind === 'confirm')
      return askPerson<boolean>(withdrawn, (answer) => ({ ...request, answer }));
    if (request.kind === 'message') {
      const message = await askPerson<string | null>(withdrawn, (answer) => ({
        ...request,
        answer,
      }));
      if (message !== null) typedFollowUps.push(message);
      return message;
    }
    const { delta, raw } = request;
    applyDelta(messages, delta);
    tools = delta.tools ?? tools;
    if (model) {
      refusal = undefined;
      return model({ messages, tools, raw, signal: AbortSignal.any([signal, withdrawn]) }).then(
        (answer) => {
          if (answer.lasting) refusal = (answer.reply as { message?: string }).message;
          return answer;
        },
        (error: ModelError) => {
          if (error.lasting) refusal = error.message;
          throw error;
        },
      );
    }
    // In a replay, a request that the harness withdraws uses up a reply too.
    const place = typedReplies!.push({ action: 'error', status: 0 }) - 1;
    try {
      const ask = askPerson<ReplyOrError>(withdrawn, (answer) => ({
        kind: 'model',
        tools,
        withdrawn,
        answer,
      }));
      return { reply: (typedReplies![place] = await ask) };
    } catch (error) {
      if (signal.aborted) typedReplies!.pop();
      throw error;
    }
  }

  const wanted = { model: person || model, confirm: onPrompt, message: chat };
  const asks = (['model', 'confirm', 'message'] as const).filter((kind) => wanted[kind]);
  const onPartial = (transcript: Transcript): void => options.onUpdate?.(shown(transcript));
  // A person who plays the model also gives the answers that a replay has on record.
  const played: Setup = person ? { ...setup, model: { kind: 'mock' } } : setup;
  return shown(
    await runToEnd(
      jobWorker,
      { setup: played, own: options.own, asks, realTime: !!model, countTokens, continuesSeries },
      { signal, answer, onPartial },
    ),
  );
}
