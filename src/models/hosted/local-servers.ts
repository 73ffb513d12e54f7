/** Two local servers can answer a request after dropping a part of it, and say nothing. */
import { z } from 'zod';
import { ModelError } from '../model.ts';
import type { Adapter, CompletionRequest, Turn } from './adapter.ts';
import type { Connection } from './connection.ts';
import { contextAdvice, ContextFull } from './failures.ts';
import { askServer } from './transport.ts';

const templateWithoutTools = z.object({
  chat_template_caps: z.object({ supports_tools: z.literal(false) }),
});

/** llama.cpp leaves the tools out when the model's chat template has no place for them. */
function needingToolTemplate(adapter: Adapter, connection: Connection): Adapter {
  let lacksTools: boolean | undefined;
  return async (request) => {
    const completion = await adapter(request);
    if (request.tools.length === 0) return completion;
    // Asked after the reply, since the server says nothing while it loads.
    const path = `/props?model=${encodeURIComponent(connection.model)}`;
    lacksTools ??= !!(await askServer(
      connection,
      path,
      templateWithoutTools,
      request.sending.signal,
    ));
    if (!lacksTools) return completion;
    throw new ModelError(
      "This model's chat template has no place for tools, so llama.cpp dropped them. Choose a model that can call tools, or give llama-server a template that has them (--jinja --chat-template-file).",
      true,
    );
  };
}

const loadedModels = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.int().positive() })),
});

/** Ollama tells the size of a model's context only while it is loaded, as it is just after a reply. */
export async function ollamaContext(
  connection: Connection,
  signal: AbortSignal,
): Promise<number | undefined> {
  const inFull = (name: string): string => name.toLowerCase().replace(/:latest$/, '');
  const loaded = await askServer(connection, '/api/ps', loadedModels, signal);
  return loaded?.models.find(({ name }) => inFull(name) === inFull(connection.model))
    ?.context_length;
}

const SMALLEST_DEFAULT_CONTEXT = 2048;
// Dropping one short message, such as the task, leaves the count just under the size.
const FULL = 0.95;

/** In any tokenizer, a word is at least a token, and a token at least a byte. */
function tokenRange(turns: Turn[], extra: unknown): { least: number; most: number } {
  const text = turns.map((turn) => ('text' in turn ? turn.text : '')).join(' ');
  return {
    least: text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0,
    most: new TextEncoder().encode(JSON.stringify([turns, extra])).length,
  };
}

/** Ollama drops the oldest messages until the rest fit. Only its count of the input shows it. */
function noticingDrops(adapter: Adapter, connection: Connection): Adapter {
  let last = { turns: [] as Turn[], counted: 0 };

  /** The last count is a firmer start than words, while only calls and results are added. */
  function expected({ turns, tools }: CompletionRequest): { least: number; most: number } {
    const added = turns.slice(last.turns.length);
    const grew =
      JSON.stringify(turns.slice(0, last.turns.length)) === JSON.stringify(last.turns) &&
      // A template may leave out the model's earlier reasoning once the user speaks again.
      (tools.length === 0 || added.every(({ kind }) => kind !== 'user'));
    if (!grew) return tokenRange(turns, tools);
    const { least, most } = tokenRange(added, last.counted ? [] : tools);
    return { least: last.counted + least, most: last.counted + most };
  }

  return async (request) => {
    const completion = await adapter(request);
    const counted = completion.usage?.inputTokens;
    if (!counted) return completion;
    const { least, most } = expected(request);
    const size = await ollamaContext(connection, request.sending.signal);
    const overflowed = size
      ? counted >= FULL * size || (counted < least && most > size)
      : counted < least && least > SMALLEST_DEFAULT_CONTEXT;
    if (overflowed) {
      const ofSize = size ? ` of ${size.toLocaleString('en')} tokens` : '';
      throw new ContextFull(
        `The conversation has filled Ollama's context${ofSize}. Ollama then drops the oldest messages, so its reply was not used. ${contextAdvice(connection)}`,
      );
    }
    last = { turns: request.turns, counted };
    return completion;
  };
}

export function withLocalGuards(adapter: Adapter, connection: Connection): Adapter {
  if (connection.provider === 'llamacpp') return needingToolTemplate(adapter, connection);
  return connection.provider === 'ollama' ? noticingDrops(adapter, connection) : adapter;
}
