import type { Call, Message } from './host.ts';
import { callTool } from './tools.ts';

export async function answerCalls(calls: Call[], add: (result: Message) => void): Promise<void> {
  const results: Message[] = [];
  for (const call of calls) {
    const [outcome] = await Promise.allSettled([callTool(call)]);
    const about = { role: 'tool', callId: call.id } as const;
    if (outcome.status === 'fulfilled') results.push({ ...about, content: outcome.value });
    else results.push({ ...about, content: `It failed. ${outcome.reason}`, isError: true });
  }
  results.forEach((result) => add(result));
}
