import { inspect, types } from 'node:util';
import { Denied } from './gate.ts';
import { askModel, type Message, type Result, type ToolCall } from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You work with notes, using the tools.
The notes are in the workspace folder.
Write summaries to output/summary.txt.
When you are done, say so in one sentence.`;

const useTool = ({ tool, args }: ToolCall): Promise<Pick<Message, 'content' | 'isError'>> =>
  Promise.resolve()
    .then(() => callTool(tool, args))
    .then(
      (content) => ({ content }),
      (error: unknown) => ({
        isError: true,
        content: [
          error instanceof Denied ? 'BLOCKED' : 'ERROR',
          types.isNativeError(error) ? error.message : inspect(error),
        ].join(': '),
      }),
    );

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];

  for (;;) {
    const reply = parseReply(await askModel(messages, tools));
    if (reply.action === 'finish') return { answer: reply.text, stopReason: 'finished' };
    messages.push(
      { role: 'assistant', content: JSON.stringify({ ...reply, usage: undefined }) },
      { role: 'tool', name: reply.tool, callId: reply.id, ...(await useTool(reply)) },
    );
  }
}
