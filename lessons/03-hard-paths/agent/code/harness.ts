import { afterReasoning } from './after-reasoning.ts';
import { limits } from './config.ts';
import { Denied } from './gate.ts';
import {
  askModel,
  log,
  type Message,
  type Result,
  type ToolCall,
} from './host.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You look after the files in the folder "workspace".
Paths start from the project, as in "workspace/notes/a.txt".
A result that starts with BLOCKED is final: do not look for another way in.
When the task is done, say in a sentence what you did.`;

async function resultOf(
  { tool, args, id }: ToolCall,
  step: number,
): Promise<Message> {
  const result = { role: 'tool', name: tool, callId: id } as const;
  try {
    const content = await callTool(tool, args);
    log('tool_ok', { step, tool, args });
    return { ...result, content, isError: false };
  } catch (error) {
    if (error instanceof Denied) {
      // The reason is for the log. It would tell the model what exists in
      // closed places.
      log('blocked', { step, why: error.message, reason: error.reason });
      return {
        ...result,
        content: `BLOCKED: ${error.message}`,
        isError: true,
      };
    }
    const why = error instanceof Error ? error.message : String(error);
    log('tool_error', { step, why });
    return { ...result, content: `ERROR: ${why}`, isError: true };
  }
}

export async function run(task: string): Promise<Result> {
  log('start', { task });
  const messages: Message[] = [{ role: 'system', content: SYSTEM_PROMPT }];
  messages.push({ role: 'user', content: task });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const reply = afterReasoning(await askModel(messages, tools));
    log('model_reply', { step, reply });
    if (typeof reply === 'string' || reply.action === 'finish') {
      const answer = typeof reply === 'string' ? reply : reply.text;
      if (!answer.trim()) {
        log('empty_answer', { step });
        return {
          answer: 'STOPPED: the answer is empty',
          stopReason: 'model_error',
        };
      }
      log('finish', { step });
      return { answer, stopReason: 'finished' };
    }
    messages.push({
      role: 'assistant',
      content: JSON.stringify({ ...reply, usage: undefined }),
    });
    messages.push(await resultOf(reply, step));
  }

  log('step_limit', { max_steps: limits.maxSteps });
  return {
    answer: 'STOPPED: step limit reached',
    stopReason: 'step_limit',
  };
}
