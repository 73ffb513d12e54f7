import { formatWithOptions } from 'node:util';
import { askModel, type Message, type Reply, type Result } from './host.ts';
import { parseReply } from './parse.ts';
import { callTool, tools } from './registry.ts';

const SYSTEM_PROMPT = `You work with notes, using the tools.
The notes are in the workspace folder.
Write summaries to output/summary.txt.
When you are done, say so in one sentence.`;

async function* replies(messages: readonly Message[]): AsyncGenerator<Reply> {
  while (true) yield askModel([...messages], tools).then(parseReply);
}

export async function run(task: string): Promise<Result> {
  const messages: Message[] = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: task },
  ];

  let answer = '';
  for await (const reply of replies(messages)) {
    if (reply.action !== 'tool') {
      answer = reply.text;
      break;
    }
    const call = formatWithOptions({ depth: null }, 'Calling %s with %O', reply.tool, reply.args);
    messages.push({ role: 'assistant', content: call });
    messages.push({ role: 'tool', content: callTool(reply.tool, reply.args) });
  }
  return { stopReason: 'finished', answer };
}
