import { afterReasoning } from './after-reasoning.ts';
import { limits } from './config.ts';
import {
  askModel,
  log,
  type Message,
  type Reply,
  type Result,
} from './host.ts';
import { logResult } from './log-result.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You are a coding agent.
Paths start from the project folder.
Read a file before you describe or replace it.
When you are done, say what you changed.`;

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];
  log('start', { task });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const raw = afterReasoning(await askModel(messages, tools));
    const reply: Reply =
      typeof raw === 'string' ? { action: 'finish', text: raw } : raw;
    log('model_reply', { step, reply });
    if (reply.action === 'finish') {
      if (!reply.text.trim()) {
        log('empty_answer', { step });
        return {
          answer: 'STOPPED: the answer is empty',
          stopReason: 'model_error',
        };
      }
      log('finish', { step });
      return { answer: reply.text, stopReason: 'finished' };
    }

    const content = callTool(reply.tool, reply.args);
    logResult(step, reply, content);
    // Token counts are for us, so they stay out of the conversation.
    messages.push({
      role: 'assistant',
      content: JSON.stringify({ ...reply, usage: undefined }),
    });
    messages.push({
      role: 'tool',
      name: reply.tool,
      callId: reply.id,
      content,
    });
  }

  log('step_limit', { max_steps: limits.maxSteps });
  return {
    answer: 'STOPPED: step limit reached',
    stopReason: 'step_limit',
  };
}
