import { EventEmitter } from 'node:events';
import { Denied } from './gate.ts';
import { askModel, log, type Message, type Result, type ToolCall } from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You work with notes, using the tools.
The notes are in the workspace folder.
Write summaries to output/summary.txt.
When you are done, say so in one sentence.`;

const STEP_EVENTS = ['model_reply', 'tool_ok', 'blocked', 'tool_error', 'finish'];

class Agent extends EventEmitter {
  step = 0;

  #use({ tool, args }: ToolCall): Pick<Message, 'content' | 'isError'> {
    let content: string;
    try {
      content = callTool(tool, args);
    } catch (error) {
      const { message: why } = error as Error;
      const [event, word] =
        error instanceof Denied ? ['blocked', 'BLOCKED'] : ['tool_error', 'ERROR'];
      this.emit(event, { why });
      return { content: `${word}: ${why}`, isError: true };
    }
    this.emit('tool_ok', { args, tool });
    return { content, isError: false };
  }

  async work(task: string): Promise<Result> {
    const messages: Message[] = [
      { role: 'system', content: SYSTEM_PROMPT },
      { role: 'user', content: task },
    ];
    this.emit('start', { task });
    while (++this.step) {
      const reply = parseReply(await askModel(messages, tools));
      this.emit('model_reply', { reply });
      if (reply.action === 'finish') {
        this.emit('finish');
        return { answer: reply.text, stopReason: 'finished' };
      }
      messages.push(
        { role: 'assistant', content: JSON.stringify({ ...reply, usage: undefined }) },
        { role: 'tool', name: reply.tool, callId: reply.id, ...this.#use(reply) },
      );
    }
    throw new Error('unreachable');
  }
}

export function run(task: string): Promise<Result> {
  const agent = new Agent().once('start', log.bind(null, 'start'));
  for (const event of STEP_EVENTS)
    agent.on(event, (data?: object) => log(event, { ...data, step: agent.step }));
  return agent.work(task);
}
