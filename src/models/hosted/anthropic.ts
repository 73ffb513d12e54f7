/** Anthropic's Messages API. */
import Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import {
  parametersOf,
  soundArguments,
  tokenCount,
  usageOf,
  type Adapter,
  type Turn,
} from './adapter.ts';
import type { Connection } from './connection.ts';
import { clientOptions, replyTo } from './transport.ts';

type Blocks = Anthropic.ContentBlockParam[];

const block = z.union([
  z.looseObject({ type: z.literal('text'), text: z.string() }),
  z.looseObject({ type: z.literal('tool_use'), id: z.unknown().optional(), name: z.string() }),
  z.looseObject({ type: z.string().refine((type) => type !== 'text' && type !== 'tool_use') }),
]);

const replySchema = z.object({
  content: z.array(block),
  stop_reason: z.string().nullish(),
  stop_details: z.object({ explanation: z.string() }).optional().catch(undefined),
  usage: z
    .object({
      input_tokens: tokenCount,
      cache_creation_input_tokens: tokenCount,
      cache_read_input_tokens: tokenCount,
      output_tokens: tokenCount,
    })
    .catch({}),
});

function blocksOf(turn: Turn<Blocks>): Blocks {
  if (turn.kind === 'result') {
    const content = turn.text || '(empty)';
    return [{ type: 'tool_result', tool_use_id: turn.id, content, is_error: turn.isError }];
  }
  if (turn.kind === 'rebuilt') {
    const calls = turn.calls.map(({ id, tool, args }): Blocks[number] => ({
      type: 'tool_use',
      id,
      name: tool,
      input: JSON.parse(soundArguments(args)),
    }));
    return turn.text.trim() ? [{ type: 'text', text: turn.text }, ...calls] : calls;
  }
  if (turn.kind !== 'completion')
    return [{ type: 'text', text: turn.text.trim() ? turn.text : '(empty)' }];
  // Thinking is signed together with all that came before it, and is rejected once that changes.
  return turn.blocks.filter(({ type }) => !(turn.stale && type.endsWith('thinking')));
}

function toMessages(turns: Turn<Blocks>[]): Anthropic.MessageParam[] {
  const messages: { role: 'user' | 'assistant'; content: Blocks }[] = [];
  for (const turn of turns) {
    if (turn.kind === 'system') continue;
    const role = turn.kind === 'user' || turn.kind === 'result' ? 'user' : 'assistant';
    if (messages.at(-1)?.role !== role) messages.push({ role, content: [] });
    messages.at(-1)!.content.push(...blocksOf(turn));
  }
  return messages;
}

export function anthropicAdapter(connection: Connection): Adapter<Blocks> {
  const { address, key, model } = connection;
  const client = new Anthropic({
    ...clientOptions(connection, false),
    apiKey: key,
    authToken: null,
    baseURL: address.replace(/\/v1(\/messages)?\/?$/, ''),
    // Anthropic takes the key in either header. Gateways that speak its protocol know this one.
    defaultHeaders: { 'x-api-key': key },
  });
  return async ({ turns, tools, maxTokens, sending, uniqueId }) => {
    const system = turns
      .flatMap((turn) => (turn.kind === 'system' ? [turn.text] : []))
      .join('\n\n');
    const described = tools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      input_schema: parametersOf(tool),
    }));
    // No temperature is sent: recent models reject any but their default.
    const request = client.messages.create(
      {
        model,
        max_tokens: maxTokens,
        messages: toMessages(turns),
        ...(system && { system }),
        ...(tools.length > 0 && { tools: described }),
      },
      sending,
    );
    const { content, stop_reason, stop_details, usage } = await replyTo(request, replySchema);
    const blocks = (content as Blocks)
      // The API can send a blank text block, but will not take one back.
      .filter((block) => block.type !== 'text' || block.text.trim())
      .map((block) =>
        block.type === 'tool_use'
          ? { ...block, id: uniqueId(block.id), input: block.input ?? {} }
          : block,
      );
    // input_tokens leaves out whatever was cached.
    const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
    const input = usage.input_tokens === undefined ? undefined : usage.input_tokens + cached;
    return {
      text: (content as Blocks).map((block) => (block.type === 'text' ? block.text : '')).join(''),
      calls: blocks.flatMap((block) =>
        block.type === 'tool_use' ? [{ id: block.id, tool: block.name, args: block.input }] : [],
      ),
      blocks,
      usage: usageOf(input, usage.output_tokens),
      stopReason: stop_reason ?? '',
      refusal: stop_reason === 'refusal' ? stop_details?.explanation : undefined,
    };
  };
}
