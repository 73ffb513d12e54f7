// Native tool calls: the provider is told about the tools, and sends
// calls back as data.
import { afterReasoning } from './after-reasoning.ts';
import { askModel, type Message } from './host.ts';
import { GOAL, tools } from './registry.ts';
import { isArgs, type Heard } from './turn.ts';

export const systemPrompt = GOAL;

export async function ask(messages: Message[]): Promise<Heard> {
  const reply = afterReasoning(await askModel(messages, tools));
  if (typeof reply === 'string')
    return { turn: { action: 'finish', text: reply }, said: reply };
  if (reply.action === 'finish') return { turn: reply, said: reply.text };

  const said = JSON.stringify({ ...reply, usage: undefined });
  const { tool, id } = reply;
  // Some providers send an empty string for a tool that takes no arguments.
  const sent: unknown = reply.args;
  const args = sent === '' || sent === undefined ? {} : sent;
  if (isArgs(args))
    return { turn: { action: 'tool', tool, args, id }, said };

  // Even a broken call must be answered under its id, or the provider
  // rejects the next request.
  const why = 'the arguments are not a valid JSON object';
  return { turn: { action: 'malformed', why, tool, id }, said };
}
