// Native tool calls: the provider is told about the tools, and sends
// calls back as data.
import { afterReasoning } from './after-reasoning.ts';
import { askModel, type Message } from './host.ts';
import { GOAL, tools } from './registry.ts';
import { isArgs, type Heard } from './turn.ts';

export const systemPrompt = GOAL;

export async function ask(messages: Message[]): Promise<Heard> {
  // Offer the tools, and turn each kind of reply into a turn.
  const reply = afterReasoning(await askModel(messages));
  const text = typeof reply === 'string' ? reply : (reply.text ?? '');
  return { turn: { action: 'finish', text }, said: text };
}
