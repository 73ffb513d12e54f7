import { bound } from './bound.ts';
import { ClearedCopy } from './cleared-copy.ts';
import { limits, options } from './config.ts';
import { Denied } from './gate.ts';
import { askModel, log, nextUserMessage } from './host.ts';
import type { Message, Result, ToolCall } from './host.ts';
import { parseReply } from './parse.ts';
import { SYSTEM_PROMPT } from './prompt.ts';
import { tools } from './registry.ts';
import { TokenTracker } from './tracker.ts';

const BAD_REPLY =
  'ERROR: that reply was cut off or malformed, so nothing ran. ' +
  'Send it again.';

/** Whatever happens, the model gets a result that it can act on. */
async function useTool(
  { tool: name, args, id }: ToolCall,
  step: number,
): Promise<Message> {
  const result = { role: 'tool', name, callId: id } as const;
  try {
    const tool = tools.find((offered) => offered.name === name);
    if (!tool) throw new Denied(`unknown tool ${name}`);
    const content = bound(await tool.run(args));
    log('tool_ok', { step, tool: name });
    return { ...result, content, isError: false };
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    const refused = error instanceof Denied;
    log(refused ? 'blocked' : 'tool_error', { step, why });
    return {
      ...result,
      content: bound(`${refused ? 'BLOCKED' : 'ERROR'}: ${why}`),
      isError: true,
    };
  }
}

/**
 * One list of messages serves the whole conversation, and one step limit
 * covers all of it.
 */
async function converse(
  messages: Message[],
  tracker: TokenTracker,
): Promise<Result> {
  const cleared = new ClearedCopy();
  for (let step = 1; step <= limits.maxSteps; step++) {
    const sent =
      options.clearResults === true ? cleared.of(messages) : messages;
    const raw = await askModel(sent, tools);
    const usage = typeof raw === 'string' ? undefined : raw.usage;
    tracker.record(usage);
    // Several calls in one reply arrive one at a time. The later ones cost
    // no input, because nothing was sent to the model for them.
    if (usage?.inputTokens !== 0) cleared.markSeen();
    const reply = parseReply(raw);
    log('model_reply', { step, reply: reply ?? raw });

    if (reply === undefined) {
      messages.push({ role: 'assistant', content: String(raw) });
      messages.push({ role: 'tool', content: BAD_REPLY, isError: true });
    } else if (reply.action === 'tool') {
      messages.push({ role: 'assistant', content: JSON.stringify(reply) });
      messages.push(await useTool(reply, step));
    } else if (reply.text.trim() === '') {
      log('empty_answer', { step });
      return {
        answer: 'STOPPED: the model gave an empty answer',
        stopReason: 'model_error',
      };
    } else {
      log('finish', { step });
      const text = await nextUserMessage();
      if (text === null)
        return { answer: reply.text, stopReason: 'finished' };
      log('user_message', { step, text });
      messages.push(
        { role: 'assistant', content: reply.text },
        { role: 'user', content: text },
      );
    }
  }
  log('step_limit', { max_steps: limits.maxSteps });
  return {
    answer: 'STOPPED: step limit reached',
    stopReason: 'step_limit',
  };
}

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];
  const tracker = new TokenTracker();
  log('start', { task });
  try {
    return await converse(messages, tracker);
  } finally {
    // A run that fails has still spent its tokens.
    log('tokens', { ...tracker.totals(), calls: tracker.calls });
    console.log('Tokens:', tracker.totals());
  }
}
