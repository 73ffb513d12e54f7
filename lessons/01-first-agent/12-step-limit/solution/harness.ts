import { limits } from './config.ts';
import { Denied } from './gate.ts';
import {
  askModel,
  log,
  type Message,
  type Result,
  type ToolCall,
} from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You work with notes, using the tools.
The notes are in the workspace folder.
Write summaries to output/summary.txt.
When you are done, say so in one sentence.`;

/** Whatever happens, the model gets a result that it can act on. */
function useTool(
  { tool, args }: ToolCall,
  step: number,
): { content: string; isError: boolean } {
  try {
    const content = callTool(tool, args);
    log('tool_ok', { step, tool, args });
    return { content, isError: false };
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    const refused = error instanceof Denied;
    log(refused ? 'blocked' : 'tool_error', { step, why });
    return {
      content: `${refused ? 'BLOCKED' : 'ERROR'}: ${why}`,
      isError: true,
    };
  }
}

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];
  log('start', { task });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const reply = parseReply(await askModel(messages, tools));
    log('model_reply', { step, reply });
    if (reply.action === 'finish') {
      log('finish', { step });
      return { answer: reply.text, stopReason: 'finished' };
    }
    // Token counts are for us, so they stay out of the conversation.
    messages.push({
      role: 'assistant',
      content: JSON.stringify({ ...reply, usage: undefined }),
    });
    messages.push({
      role: 'tool',
      name: reply.tool,
      callId: reply.id,
      ...useTool(reply, step),
    });
  }

  log('step_limit', { max_steps: limits.maxSteps });
  return {
    answer: 'STOPPED: step limit reached',
    stopReason: 'step_limit',
  };
}
