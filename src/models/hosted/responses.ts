/** OpenAI's Responses API. Its current models take tools on no other while they reason. */
import type OpenAI from 'openai';
import { z } from 'zod';
import {
  contentParts,
  parametersOf,
  parseArguments,
  refusalIn,
  soundArguments,
  textIn,
  tokenCount,
  usageOf,
  type Adapter,
  type ProviderCall,
  type Turn,
} from './adapter.ts';
import type { Connection } from './connection.ts';
import { replyTo } from './transport.ts';

const message = z.looseObject({ type: z.literal('message'), content: contentParts });
const functionCall = z.looseObject({ type: z.literal('function_call'), name: z.string() });
const otherItem = z.looseObject({
  type: z.string().refine((type) => type !== 'message' && type !== 'function_call'),
});

const replySchema = z.object({
  output: z.array(z.union([message, functionCall, otherItem])),
  status: z.string().nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  usage: z.object({ input_tokens: tokenCount, output_tokens: tokenCount }).catch({}),
});
type Blocks = z.infer<typeof replySchema>['output'];
type Item = Blocks[number];

const isMessage = (item: Item): item is z.infer<typeof message> => item.type === 'message';
const isCall = (item: Item): item is z.infer<typeof functionCall> => item.type === 'function_call';

// These reject a request for their reasoning, since they have none.
const NEVER_REASONS = /^(ft:)?(gpt-[34]|chatgpt)|-chat/;

function toItems(turn: Turn<Blocks>): object[] {
  if (turn.kind === 'completion') return turn.blocks;
  if (turn.kind === 'rebuilt') {
    // With an item's id, the API would ask for the reasoning that came with it.
    const calls = turn.calls.map(({ id, tool, args }) => ({
      type: 'function_call',
      call_id: id,
      name: tool,
      arguments: soundArguments(args),
    }));
    return turn.text ? [...toItems({ kind: 'assistant', text: turn.text }), ...calls] : calls;
  }
  if (turn.kind === 'result')
    return [{ type: 'function_call_output', call_id: turn.id, output: turn.text }];
  return [{ type: 'message', role: turn.kind, content: turn.text }];
}

export function responsesAdapter(client: OpenAI, { model }: Connection): Adapter<Blocks> {
  return async ({ turns, tools, maxTokens, sending, uniqueId }) => {
    const described = tools.map((tool) => ({
      type: 'function' as const,
      name: tool.name,
      description: tool.description,
      parameters: parametersOf(tool),
      // Otherwise every optional argument becomes required.
      strict: false,
    }));
    const request = client.responses.create(
      {
        model,
        input: turns.flatMap(toItems) as OpenAI.Responses.ResponseInput,
        max_output_tokens: maxTokens,
        // The harness owns the conversation. So nothing is stored, and the reasoning travels with it.
        store: false,
        ...(!NEVER_REASONS.test(model) && { include: ['reasoning.encrypted_content' as const] }),
        ...(tools.length > 0 && { tools: described }),
      },
      sending,
    );
    const { output, status, incomplete_details, usage } = await replyTo(request, replySchema);
    const calls: ProviderCall[] = [];
    const blocks = output.map((item) => {
      if (!isCall(item)) return item;
      const id = uniqueId(item.call_id);
      calls.push({ id, tool: item.name, args: parseArguments(item.arguments) });
      return { ...item, call_id: id, arguments: soundArguments(item.arguments) };
    });
    const messages = output.filter(isMessage);
    // Commentary tells of work in progress, and is no part of an answer that follows it.
    const answers = messages.filter(({ phase }) => phase !== 'commentary');
    const said = answers.length > 0 ? answers : messages;
    // llama.cpp calls a reply complete even when the limit has cut it.
    const atLimit = (usage.output_tokens ?? 0) >= maxTokens;
    return {
      text: said.map(({ content }) => textIn(content)).join('\n\n'),
      calls,
      blocks,
      usage: usageOf(usage.input_tokens, usage.output_tokens),
      stopReason: incomplete_details?.reason ?? (atLimit ? 'max_output_tokens' : (status ?? '')),
      refusal: refusalIn(messages.flatMap(({ content }) => content)),
    };
  };
}
