/**
 * What each provider accepts and answers, by its docs and its client's types. `faultIn` gives the
 * reason for a 400; `reply` turns a scripted `{ text, calls, cutOff, refused }` into a body.
 */
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';

const sign = (...parts) => createHash('sha256').update(JSON.stringify(parts)).digest('base64');
const asText = (args) => (typeof args === 'string' ? args : JSON.stringify(args));
const bearer = (headers) => headers.authorization?.replace('Bearer ', '');
const isToolName = (name) => /^[\w-]{1,64}$/.test(name ?? '');
const hasRepeats = (list) => new Set(list).size < list.length;
const sameSet = (a, b) => String(a.toSorted()) === String(b.toSorted());
const withoutIds = (value) =>
  JSON.parse(JSON.stringify(value, (key, each) => (/^(call_)?id$/.test(key) ? undefined : each)));

function unknownField(body, known) {
  const field = Object.keys(body).find((name) => !known.split(' ').includes(name));
  return field && `Unknown name "${field}"`;
}

const STALE = 'Invalid `signature` in `thinking` block. It is bound to a different conversation.';
const isThinking = ({ type }) => type === 'thinking' || type === 'redacted_thinking';
const prefixOf = ({ system, tools, messages }, length) =>
  sign(system, tools, messages.slice(0, length));

const anthropic = {
  keyOf: (headers) => headers['x-api-key'],
  error: (message) => ({ type: 'error', error: { type: 'api_error', message } }),
  noModel: (model) => `model: ${model}`,
  faultIn(body, sent, { headers, wantsAllReasoning }) {
    if (!headers['anthropic-version']) return 'anthropic-version: header is required';
    if (headers.origin && headers['anthropic-dangerous-direct-browser-access'] !== 'true')
      return 'CORS requests must set the browser-access header';
    if (!Number.isInteger(body.max_tokens)) return 'max_tokens is required';
    if (body.tools?.some((tool) => !isToolName(tool.name) || tool.input_schema?.type !== 'object'))
      return 'a tool needs a name, and an input_schema that is an object';
    if (body.messages[0]?.role !== 'user' || body.messages.at(-1).role !== 'user')
      return 'messages must start and end with the user';
    let open = [];
    const ids = [];
    for (const [index, { role, content }] of body.messages.entries()) {
      if (role !== 'user' && role !== 'assistant') return `unexpected role ${role}`;
      if (content.length === 0 || content.some(({ text }) => text?.trim() === ''))
        return 'content must not be empty';
      const answers = content.flatMap(({ tool_use_id }) => tool_use_id ?? []);
      if (
        !sameSet(answers, open) ||
        content.slice(0, open.length).some(({ type }) => type !== 'tool_result')
      )
        return 'each tool_use needs a tool_result at the start of the next message';
      open = content.filter(({ type }) => type === 'tool_use').map(({ id }) => id);
      ids.push(...open);
      const isItsOwn = (id) => sent.some(({ content }) => content.some((each) => each.id === id));
      if (!open.every((id) => /^[\w-]+$/.test(id) || isItsOwn(id)))
        return 'tool_use.id: should match pattern';
      if (content.some(({ type, input }) => type === 'tool_use' && input?.constructor !== Object))
        return 'tool_use.input: should be a valid dictionary';
      const prefix = prefixOf(body, index);
      if (content.filter(isThinking).some(({ signature, data }) => (signature ?? data) !== prefix))
        return STALE;
      // A reply may come back with no thinking, unless the test wants all that is not stale.
      const mustBeWhole = wantsAllReasoning || content.some(isThinking);
      const isThis = ({ content: original }) => {
        const due = original[0].signature === prefix ? original : original.slice(2);
        return isDeepStrictEqual(withoutIds(due), withoutIds(content));
      };
      if (open.length > 0 && mustBeWhole && !sent.some(isThis))
        return 'assistant blocks were changed';
    }
    if (hasRepeats(ids)) return 'tool_use ids must be unique';
    return unknownField(body, 'model max_tokens messages system tools');
  },
  reply: ({ text, calls = [], cutOff, refused }, body) => ({
    type: 'message',
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: '', signature: prefixOf(body) },
      { type: 'redacted_thinking', data: prefixOf(body) },
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ id, tool, args }) => ({ type: 'tool_use', id, name: tool, input: args })),
    ],
    stop_reason:
      (refused && 'refusal') || (cutOff && 'max_tokens') || (calls[0] ? 'tool_use' : 'end_turn'),
    usage: {
      input_tokens: 60,
      cache_read_input_tokens: 30,
      cache_creation_input_tokens: 10,
      output_tokens: cutOff ? body.max_tokens : 7,
    },
  }),
};

const chat = {
  keyOf: bearer,
  error: (message) => ({ error: { message } }),
  noModel: (model) => `The model \`${model}\` does not exist.`,
  faultIn(body) {
    if (
      body.tools?.length === 0 ||
      body.tools?.some((tool) => tool.type !== 'function' || !isToolName(tool.function?.name))
    )
      return 'invalid tools';
    let open = [];
    const ids = [];
    for (const message of [...body.messages, { role: 'user' }]) {
      if (message.role === 'tool') {
        if (!open.includes(message.tool_call_id))
          return 'a tool message must answer a preceding tool call';
        open.splice(open.indexOf(message.tool_call_id), 1);
        continue;
      }
      if (open.length > 0) return 'every tool call must be answered';
      if (message.tool_calls?.length === 0) return 'tool_calls must not be empty';
      if (message.tool_calls?.some((call) => !/^\{.*\}$/s.test(call.function.arguments)))
        return 'arguments must be a JSON object, as text';
      open = (message.tool_calls ?? []).map(({ id }) => id);
      ids.push(...open);
    }
    if (hasRepeats(ids) || !ids.every(Boolean)) return 'tool call ids must be present and unique';
    return unknownField(body, 'model messages tools max_tokens max_completion_tokens');
  },
  reply: ({ text = null, calls = [], cutOff, refused, counted = 100 }, body) => ({
    choices: [
      {
        message: {
          role: 'assistant',
          content: text,
          tool_calls: calls.map(({ id, tool, args }) => ({
            id,
            type: 'function',
            function: { name: tool, arguments: asText(args) },
          })),
        },
        finish_reason:
          (refused && 'content_filter') ||
          (cutOff && 'length') ||
          (calls[0] ? 'tool_calls' : 'stop'),
      },
    ],
    usage: { prompt_tokens: counted, completion_tokens: cutOff ? body.max_tokens : 7 },
  }),
};

/** OpenAI's own Chat Completions, with a current model. */
const openAiChat = {
  ...chat,
  faultIn: (body) =>
    body.tools
      ? 'Function tools with reasoning_effort are not supported here. To use function tools, use /v1/responses.'
      : chat.faultIn(body),
};

/** With Claude behind it, whose thinking is bound to the conversation here too. */
const openRouter = {
  ...chat,
  faultIn: (body) =>
    body.messages.some(({ reasoning_details: [thinking] = [] }, index) =>
      thinking ? thinking.signature !== prefixOf(body, index) : false,
    )
      ? STALE
      : chat.faultIn(body),
  reply(next, body) {
    const reply = chat.reply(next, body);
    reply.choices[0].message.reasoning_details = [
      { type: 'reasoning.text', format: 'anthropic-claude-v1', signature: prefixOf(body) },
    ];
    return reply;
  },
};

const UNSIGNED = { google: { thought_signature: 'skip_thought_signature_validator' } };
const signatureFor = (call) => ({ google: { thought_signature: sign(call.function.name) } });

/** Gemini signs the first call of each reply, and wants that back on every one in the current turn. */
const gemini = {
  ...chat,
  badKeyStatus: 400,
  badKey: 'API key not valid. Please pass a valid API key.',
  error: (message, code) => [{ error: { code, message, status: 'INVALID_ARGUMENT' } }],
  noModel: (model) => `models/${model} is not found for API version v1main`,
  faultIn(body, _sent, { wantsAllReasoning }) {
    const isSigned = (call) =>
      [signatureFor(call), ...(wantsAllReasoning ? [] : [UNSIGNED])].some((signature) =>
        isDeepStrictEqual(call.extra_content, signature),
      );
    const turn = body.messages.slice(body.messages.findLastIndex(({ role }) => role === 'user'));
    const firstCalls = turn.flatMap(({ tool_calls }) => tool_calls?.[0] ?? []);
    if (!firstCalls.every(isSigned))
      return 'Function call is missing a thought_signature in functionCall parts.';
    if (body.tools?.some((tool) => '$schema' in tool.function.parameters))
      return 'Unknown name "$schema"';
    return chat.faultIn(body);
  },
  reply(next, body) {
    const { choices, usage } = chat.reply(next, body);
    const [first] = choices[0].message.tool_calls;
    if (first) first.extra_content = signatureFor(first);
    if (next.refused) choices[0].finish_reason = 'content_filter: PROHIBITED_CONTENT';
    // Thinking is counted only in the total.
    const total_tokens = usage.prompt_tokens + usage.completion_tokens;
    return { choices, usage: { ...usage, completion_tokens: 2, total_tokens } };
  },
};

function faultInItem(item, following, sent) {
  const original = sent.flatMap(({ output }) => output).find(({ id }) => id === item.id);
  if (item.type === 'function_call_output')
    return typeof item.output !== 'string' && 'output must be text';
  if (!item.id && item.type === 'function_call')
    return typeof item.arguments !== 'string' && 'arguments must be text';
  if (!item.id)
    return (
      !(/^(system|user|assistant)$/.test(item.role) && typeof item.content === 'string') &&
      'invalid input item'
    );
  if (item.type === 'reasoning' && !item.encrypted_content)
    return 'Items are not persisted when `store` is set to false.';
  if (item.type === 'reasoning' && !following?.id?.endsWith(item.id.slice(2)))
    return 'A reasoning item was provided without its required following item.';
  const fixed = (each) => withoutIds({ ...each, arguments: undefined });
  return !isDeepStrictEqual(fixed(item), fixed(original)) && 'an output item was changed';
}

const responses = {
  ...chat,
  faultIn(body, sent, { wantsAllReasoning }) {
    if (body.max_output_tokens < 16) return 'max_output_tokens must be at least 16';
    if (body.include && body.model.startsWith('gpt-4'))
      return 'Encrypted content is not supported with this model.';
    for (const { type, name, parameters, strict } of body.tools ?? []) {
      if (type !== 'function' || !isToolName(name) || parameters?.type !== 'object')
        return 'invalid tools';
      if (strict !== false) return 'a strict tool must require every property';
    }
    const { input } = body;
    for (const [index, item] of input.entries()) {
      const fault = faultInItem(item, input[index + 1], sent);
      if (fault) return fault;
      // It is a call's item id that ties it to its reasoning.
      const isTied = item.type === 'function_call' && (item.id || wantsAllReasoning);
      const reasoning = isTied && `rs_${item.id?.split('_').at(-1)}`;
      if (reasoning && !input.slice(0, index).some(({ id }) => id === reasoning))
        return 'A function_call was provided without its required reasoning item.';
    }
    const [asked, answered] = ['function_call', 'function_call_output'].map((kind) =>
      input.filter(({ type }) => type === kind).map(({ call_id }) => call_id),
    );
    if (!sameSet(asked, answered)) return 'No tool output found for function call.';
    const firstWith = (id) => input.find(({ call_id }) => call_id === id);
    if (answered.some((id) => firstWith(id).type !== 'function_call'))
      return 'No tool call found for function call output.';
    if (hasRepeats(asked) || !asked.every(Boolean)) return 'call ids must be present and unique';
    if (hasRepeats(input.flatMap(({ id }) => id ?? []))) return 'Duplicate item found.';
    return unknownField(body, 'model input tools max_output_tokens store include');
  },
  reply({ text, calls = [], cutOff, refused }, body, number) {
    const reason = (refused && 'content_filter') || (cutOff && 'max_output_tokens');
    const message = {
      id: `msg_${number}`,
      type: 'message',
      role: 'assistant',
      status: 'completed',
      phase: calls[0] ? 'commentary' : 'final_answer',
      content: [{ type: 'output_text', text, annotations: [] }],
    };
    const encrypted_content = body.include?.includes('reasoning.encrypted_content')
      ? sign(number)
      : null;
    return {
      object: 'response',
      status: reason ? 'incomplete' : 'completed',
      error: null,
      incomplete_details: reason ? { reason } : null,
      output: [
        { id: `rs_${number}`, type: 'reasoning', summary: [], encrypted_content },
        ...(text ? [message] : []),
        ...calls.map(({ id, tool, args }, index) => ({
          id: `fc${index}_${number}`,
          type: 'function_call',
          status: 'completed',
          call_id: id,
          name: tool,
          arguments: asText(args),
        })),
      ],
      usage: { input_tokens: 100, output_tokens: cutOff ? body.max_output_tokens : 7 },
    };
  },
};

/** By path. The first name in it is the provider's id. */
export const PROTOCOLS = {
  '/anthropic/v1/messages': anthropic,
  '/openai/v1/responses': responses,
  '/openai/v1/chat/completions': openAiChat,
  '/gemini/v1/chat/completions': gemini,
  '/openrouter/v1/chat/completions': openRouter,
  ...Object.fromEntries(
    ['ollama', 'lmstudio', 'llamacpp', 'compatible'].map((id) => [
      `/${id}/v1/chat/completions`,
      chat,
    ]),
  ),
};
