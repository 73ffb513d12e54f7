import { Denied } from './gate.ts';
import { askModel, log, type Message, type Result } from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

async function turn(history: Message[]): Promise<Result> {
  const step = (history.length + 1) / 2;
  const reply = parseReply(await askModel(history, tools));
  log('model_reply', { reply, step, messages: history.length });
  if (reply.action !== 'tool') {
    log('finish', { step, answer: reply.text });
    return { stopReason: 'finished', answer: reply.text };
  }
  let content: string;
  let isError = false;
  try {
    log('tool_start', { step });
    content = callTool(reply.tool, reply.args);
    log('tool_ok', { step, tool: reply.tool, args: reply.args });
  } catch (error) {
    isError = true;
    const [event, word] =
      error instanceof Denied ? ['blocked', 'BLOCKED'] : ['tool_error', 'ERROR'];
    log(event, { step, why: (error as Error).message });
    content = `${word}: ${(error as Error).message}`;
  }
  return turn([
    ...history,
    { role: 'assistant', content: `I will use ${reply.tool}.` },
    { role: 'tool', content, isError },
  ]);
}

export function run(task: string): Promise<Result> {
  log('start', { task });
  return turn([{ role: 'user', content: task }]);
}
