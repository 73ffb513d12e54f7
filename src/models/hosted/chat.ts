/** Chat Completions, which most servers other than OpenAI's own speak. */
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
  type Turn,
} from './adapter.ts';
import type { Connection, ProviderId } from './connection.ts';
import { replyTo } from './transport.ts';

// Fields that are not named here go back as they came. Gemini's thought signatures are among them.
const message = z.looseObject({
  content: z
    .unknown()
    .optional()
    .check(
      z.refine(
        (content) => contentParts.safeParse(content).success,
        'expected text or a list of parts',
      ),
    ),
  refusal: z.string().nullish(),
  tool_calls: z.array(z.looseObject({ function: z.looseObject({ name: z.string() }) })).nullish(),
  reasoning_details: z.array(z.looseObject({})).optional().catch(undefined),
});
type Blocks = z.infer<typeof message>;

const replySchema = z.object({
  choices: z.tuple(
    [
      z.object({
        // A filtered reply can have none.
        message: message.nullish(),
        finish_reason: z.string().nullish(),
        native_finish_reason: z.unknown().optional(),
      }),
    ],
    z.unknown(),
  ),
  usage: z
    .object({ prompt_tokens: tokenCount, completion_tokens: tokenCount, total_tokens: tokenCount })
    .catch({}),
});

/** Gateways pass Claude's thinking on in these fields, and it goes stale as it does at Anthropic. */
function withoutClaudesThinking(blocks: Blocks): Blocks {
  const kept = blocks.reasoning_details?.filter(({ format }) => !/^anthropic/.test(`${format}`));
  return {
    ...blocks,
    reasoning_details: kept?.length ? kept : undefined,
    thinking_blocks: undefined,
  };
}

// Gemini wants a signature on a reply's first call, and takes this one for a call that has none.
const UNSIGNED = {
  extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } },
};

function toMessage(turn: Turn<Blocks>, provider: ProviderId): object {
  if (turn.kind === 'rebuilt') {
    const tool_calls = turn.calls.map(({ id, tool, args }, index) => ({
      id,
      type: 'function',
      function: { name: tool, arguments: soundArguments(args) },
      ...(provider === 'gemini' && index === 0 && UNSIGNED),
    }));
    return { role: 'assistant', content: turn.text || null, tool_calls };
  }
  if (turn.kind === 'completion')
    return turn.stale ? withoutClaudesThinking(turn.blocks) : turn.blocks;
  if (turn.kind === 'result') return { role: 'tool', tool_call_id: turn.id, content: turn.text };
  return { role: turn.kind, content: turn.text };
}

export function chatAdapter(client: OpenAI, { provider, model }: Connection): Adapter<Blocks> {
  return async ({ turns, tools, maxTokens, sending, uniqueId }) => {
    const described = tools.map((tool) => ({
      type: 'function' as const,
      function: { name: tool.name, description: tool.description, parameters: parametersOf(tool) },
    }));
    const request = client.chat.completions.create(
      {
        model,
        messages: turns.map((turn) =>
          toMessage(turn, provider),
        ) as OpenAI.ChatCompletionMessageParam[],
        // OpenAI's reasoning models reject the older name, which the other servers expect.
        [provider === 'openai' ? 'max_completion_tokens' : 'max_tokens']: maxTokens,
        ...(tools.length > 0 && { tools: described }),
      },
      sending,
    );
    const { choices, usage } = await replyTo(request, replySchema);
    const [{ message, finish_reason, native_finish_reason }] = choices;
    const parts = contentParts.parse(message?.content);
    const asked = message?.tool_calls ?? [];
    const calls = asked.map((call) => ({
      id: uniqueId(call.id),
      tool: call.function.name,
      args: parseArguments(call.function.arguments),
    }));
    const echoed = calls.map(({ id, tool }, index) => ({
      ...asked[index],
      id,
      type: 'function',
      function: { name: tool, arguments: soundArguments(asked[index]!.function.arguments) },
    }));
    // Gemini bills its thinking as output, but counts it only in the total.
    const { prompt_tokens: input = 0, completion_tokens: output, total_tokens: total = 0 } = usage;
    return {
      text: textIn(parts),
      calls,
      blocks: { ...message, role: 'assistant', tool_calls: calls.length > 0 ? echoed : undefined },
      usage: usageOf(input, output === undefined ? undefined : Math.max(output, total - input)),
      // OpenRouter can put a refusal down as an ordinary stop, and keep the model's own word apart.
      stopReason: native_finish_reason === 'refusal' ? 'refusal' : (finish_reason ?? ''),
      refusal: message?.refusal || refusalIn(parts),
    };
  };
}
