import type { Ask } from './ask.ts';
import { Halt } from './ending.ts';
import type { Message } from './host.ts';
import { readReply } from './reply.ts';
import { clip, isWindowFull, WINDOW } from './window.ts';

const PROMPT =
  "Summarize this record of an agent's work, so that it can go on " +
  'without it. Say what is done, what it learnt, and which calls were ' +
  'INTERRUPTED. Be brief.';
const SHORTEST_PART = 100;

/** The messages as one text. The longest are clipped until it fits. */
function recordOf(messages: Message[], longest: number): string {
  for (let each = longest; ; each = Math.floor(each * 0.8)) {
    const record = messages
      .map(({ role, content }) => `${role}: ${clip(content, each)}`)
      .join('\n');
    if (record.length <= longest || each < SHORTEST_PART)
      return clip(record, longest);
  }
}

/** Has the model sum up old messages. It is offered no tools. */
export async function summarize(
  old: Message[],
  task: string,
  ask: Ask,
): Promise<string> {
  // This request must fit too: three characters a token leave it room.
  let longest = Math.min(WINDOW * 3, Number.MAX_SAFE_INTEGER);
  for (let tries = 0; tries < 3; tries++) {
    const aim = `The agent's task: ${clip(task, longest / 8)}`;
    const record = recordOf(old, longest);
    const request: Message[] = [
      { role: 'system', content: PROMPT },
      { role: 'user', content: `${aim}\n\n${record}` },
    ];
    try {
      const reply = readReply(await ask(request, []));
      if (reply?.answer && !reply.cutOff) return reply.answer;
      // Half a summary would pass for a whole one. A clipped record cannot.
      return recordOf(old, Math.floor(record.length / 4));
    } catch (error) {
      if (!isWindowFull(error)) throw error;
      longest = Math.floor(record.length / 2);
    }
  }
  throw new Halt(
    'window_full',
    'Even a request for a summary is too long.',
  );
}
