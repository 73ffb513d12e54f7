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
import { RUN_COMMAND, runCommand } from './run-command.ts';

const SYSTEM_PROMPT = `You work in a folder called the workspace, through a shell.
Plain commands that read its files run at once: ls, cat, head, tail, wc, grep, find, sort and echo, with pipes and redirection.
Anything else waits for a person, so avoid cd, variables and substitution.
A result that starts with BLOCKED is final: do not look for another way in.
When the task is done, say in a sentence what you did.`;

async function resultOf(call: ToolCall, step: number): Promise<Message> {
  const { tool, args, id } = call;
  let content;
  let isError = true;
  log('tool_start', { id, tool });
  try {
    if (tool !== RUN_COMMAND.name) throw new Denied(`unknown tool ${tool}`);
    content = await runCommand(args);
    isError = false;
    log('tool_ok', { step, tool, args });
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    const isRefusal = error instanceof Denied;
    content = `${isRefusal ? 'BLOCKED' : 'ERROR'}: ${why}`;
    log(isRefusal ? 'blocked' : 'tool_error', { step, why });
  }
  log('tool_end', { id, tool });
  return { role: 'tool', name: tool, callId: id, content, isError };
}

export async function run(task: string): Promise<Result> {
  log('start', { task });
  const messages: Message[] = [{ role: 'system', content: SYSTEM_PROMPT }];
  messages.push({ role: 'user', content: task });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const reply = afterReasoning(await askModel(messages, [RUN_COMMAND]));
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
