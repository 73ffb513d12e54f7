import { limits } from './config.ts';
import { askModel, log, type Message, type Reply, type Result, type ToolCall } from './host.ts';
import { logResult } from './log-result.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You are a coding agent.
Paths start from the project folder.
Read a file before you describe or replace it.
When you are done, say what you changed.`;

class Conversation {
  #messages: Message[] = [{ role: 'system', content: SYSTEM_PROMPT }];

  constructor(task: string) {
    this.#messages.push({ role: 'user', content: task });
  }

  async ask(): Promise<Reply> {
    const raw = await askModel(structuredClone(this.#messages), tools);
    return typeof raw === 'string' ? { action: 'finish', text: raw } : raw;
  }

  record(call: ToolCall, content: string): void {
    const [firstWord] = content.split(':', 1);
    this.#messages.push(
      { role: 'assistant', content: JSON.stringify({ ...call, usage: undefined }) },
      {
        isError: firstWord === 'Error' && content.length > firstWord.length,
        role: 'tool',
        name: call.tool,
        callId: call.id,
        content,
      },
    );
  }
}

export async function run(task: string): Promise<Result> {
  const conversation = new Conversation(task);
  log('start', { task });

  for (let step = 1; step <= limits.maxSteps; step++) {
    const reply = await conversation.ask();
    log('model_reply', { step, reply });
    if (reply.action === 'finish') {
      log('finish', { step });
      return { answer: reply.text, stopReason: 'finished' };
    }
    const content = callTool(reply.tool, reply.args);
    logResult(step, reply, content);
    conversation.record(reply, content);
  }

  log('step_limit', { max_steps: limits.maxSteps });
  return { answer: 'STOPPED: step limit reached', stopReason: 'step_limit' };
}
