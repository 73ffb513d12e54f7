// The text protocol: the prompt describes the tools, and the harness reads
// calls out of prose.
import { hideFences } from './fences.ts';
import { askModel, type Message, type Reply } from './host.ts';
import { parseReply } from './parse.ts';
import { dropReasoning } from './reasoning.ts';
import { GOAL, tools } from './registry.ts';
import type { Heard } from './turn.ts';

const REMINDER =
  'Write "Action:" then "Action Input:" with a JSON object, or "Final Answer:".';

export const systemPrompt = `${GOAL}

${tools.map(({ name, description }) => `${name}: ${description}`).join('\n')}

To use a tool, reply in this form, then stop. Its result comes in the next message.
Thought: <why>
Action: <tool name>
Action Input: <a JSON object>

When you know the answer, reply:
Thought: <why>
Final Answer: <the answer>`;

/**
 * A replay may hold ready-made replies.
 * They go through the parser like any other.
 */
function toText(reply: string | Reply): string {
  if (typeof reply === 'string') return reply;
  if (reply.action === 'finish') return `Final Answer: ${reply.text}`;
  const { tool, args = {} } = reply;
  return `Action: ${tool}\nAction Input: ${typeof args === 'string' ? args : JSON.stringify(args)}`;
}

export async function ask(messages: Message[]): Promise<Heard> {
  const text = dropReasoning(toText(await askModel(messages)));
  const turn = parseReply(text);
  if (turn.action === 'finish') return { turn, said: text };
  if (turn.action === 'malformed') {
    return {
      turn: { ...turn, why: `${turn.why}. ${REMINDER}` },
      said: text,
    };
  }
  // Keep only the thought and the call that runs.
  // A model believes what it finds in its history.
  const thought = text.slice(
    0,
    Math.max(0, hideFences(text).search(/^Action:/m)),
  );
  return { turn, said: thought + toText(turn) };
}
