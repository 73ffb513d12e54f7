import { askModel, type Message, type Result } from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You work with notes, using the tools.
The notes are in the workspace folder.
Write summaries to output/summary.txt.
When you are done, say so in one sentence.`;

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];

  while (true) {
    const reply = parseReply(await askModel(messages, tools));
    if (reply.action === 'finish') return { answer: reply.text, stopReason: 'finished' };
    // Token counts are for us, so they stay out of the conversation.
    messages.push({
      role: 'assistant',
      content: JSON.stringify({ ...reply, usage: undefined }),
    });
    const content = callTool(reply.tool, reply.args).trim();
    messages.push({
      role: 'tool',
      name: reply.tool,
      callId: reply.id,
      content,
    });
  }
}
