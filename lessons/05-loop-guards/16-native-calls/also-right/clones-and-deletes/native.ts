import { inspect } from 'node:util';
import { askModel, type Message } from './host.ts';
import { GOAL, tools } from './registry.ts';
import { isArgs, type Heard } from './turn.ts';

export const systemPrompt = GOAL;

export async function ask(messages: Message[]): Promise<Heard> {
  const specs = tools.map(({ run, ...spec }) => spec).reverse();
  const raw = await askModel(messages, specs);
  const reply =
    typeof raw === 'string' ? { action: 'finish' as const, text: raw } : structuredClone(raw);
  if (reply.action === 'finish') return { turn: reply, said: reply.text };

  delete reply.usage;
  const said = JSON.stringify(reply, null, 2);
  const args = (reply.args as unknown) === '' ? {} : reply.args;
  if (isArgs(args)) return { turn: { ...reply, args }, said };
  const why = `Expected an object, but got ${inspect(args)}`;
  return { turn: { ...reply, action: 'malformed', why }, said };
}
