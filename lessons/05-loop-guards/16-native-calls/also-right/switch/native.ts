import { askModel, type Message, type Reply } from './host.ts';
import { GOAL, tools } from './registry.ts';
import { isArgs, type Heard, type Turn } from './turn.ts';

export const systemPrompt = `${GOAL} Call one tool at a time.`;

function toTurn(reply: Reply): Turn {
  if (reply.action === 'finish') return reply;
  if (isArgs(reply.args)) return reply;
  if (reply.args === '') return { ...reply, args: {} };
  return { ...reply, action: 'malformed', why: `Bad arguments: ${JSON.stringify(reply.args)}` };
}

export async function ask(messages: Message[]): Promise<Heard> {
  const specs = tools.map(({ name, description, parameters }) => ({
    name,
    description,
    parameters,
  }));
  const raw = await askModel(messages, specs);
  const reply: Reply = typeof raw === 'string' ? { action: 'finish', text: raw } : { ...raw };
  delete reply.usage;
  const said = reply.action === 'tool' ? JSON.stringify(reply, null, 1) : reply.text;
  return { turn: toTurn(reply), said };
}
