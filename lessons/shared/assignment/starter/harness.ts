import { limits } from './config.ts';
import { askModel, type Message, type Result } from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

async function ask(messages: Message[]) {
  return askModel(messages, tools);
}

function useTool(tool: string, args: unknown): string {
  try {
    return callTool(tool, args);
  } catch (error) {
    return `ERROR: ${(error as Error).message}`;
  }
}

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [{ role: 'user', content: task }];
  for (let step = 1; step <= limits.maxSteps; step++) {
    const reply = parseReply(await ask(messages));
    if (reply.action === 'finish')
      return { answer: reply.text, stopReason: 'finished' };
    const content = useTool(reply.tool, reply.args);
    messages.push(
      { role: 'assistant', content: JSON.stringify(reply) },
      { role: 'tool', name: reply.tool, callId: reply.id, content },
    );
  }
  return {
    answer: 'STOPPED: step limit reached',
    stopReason: 'step_limit',
  };
}
