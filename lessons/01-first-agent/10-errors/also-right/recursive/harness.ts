import { Denied } from './gate.ts';
import { askModel, type Message, type Result } from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

async function turn(history: Message[]): Promise<Result> {
  const reply = parseReply(await askModel(history, tools));
  if (reply.action !== 'tool') {
    return { stopReason: 'finished', answer: reply.text };
  }
  let content: string;
  let isError = false;
  try {
    content = callTool(reply.tool, reply.args);
  } catch (error) {
    isError = true;
    content = (error instanceof Denied ? 'BLOCKED: ' : 'ERROR: ') + (error as Error).message;
  }
  return turn([
    ...history,
    { role: 'assistant', content: `I will use ${reply.tool}.` },
    { role: 'tool', content, isError },
  ]);
}

export function run(task: string): Promise<Result> {
  return turn([{ role: 'user', content: task }]);
}
