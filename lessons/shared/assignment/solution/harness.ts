import { limits } from './config.ts';
import {
  askModel,
  type Message,
  type ProviderError,
  type Result,
} from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

const MOST_TRIES = 4;

async function ask(messages: Message[]) {
  for (let tries = 1; ; tries++) {
    try {
      return await askModel(messages, tools);
    } catch (error) {
      const { status, retryAfter = tries } = error as ProviderError;
      if (status !== 429 || tries === MOST_TRIES) throw error;
      await new Promise((done) => setTimeout(done, retryAfter * 1000));
    }
  }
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
