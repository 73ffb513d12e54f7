import { options } from './config.ts';
import { HABITS, NOTE } from './habits.ts';
import type { Message, Reply, ToolSpec } from './host.ts';
import { GiveUp, planFor } from './plans.ts';
import type { Call } from './script.ts';

const MADE_UP = '9999';
const INVENTION = `Observation: ${MADE_UP}`;

const chosen = String(options.habit);
const habit = Object.hasOwn(HABITS, chosen) ? HABITS[chosen] : HABITS.good;

/**
 * The next call, or the answer. `offer` is the text that names the tools.
 */
function decide(
  task: string,
  results: string[],
  offer: string,
): Call | string {
  try {
    const plan = planFor(task);
    let next = plan.next();
    if (!next.done && offer.includes(next.value.tool)) {
      const wasted = habit.wasted(results, next.value);
      if (wasted < 0) return habit.instead(next.value, results.length);
      for (const result of results.slice(wasted)) {
        if (!next.done) next = plan.next(result.split(NOTE)[0]);
      }
    }
    if (next.done) return String(next.value);
    const { tool } = next.value;
    return offer.includes(tool)
      ? next.value
      : `I need ${tool}, and was not offered it.`;
  } catch (error) {
    if (error instanceof GiveUp) return error.message;
    throw error;
  }
}

function writeCall({ tool, args, flaw }: Call): string {
  const start = `Thought: I should use ${tool}.\nAction: ${tool}`;
  if (flaw === 'no input line')
    return `${start}(${Object.values(args).join(', ')})`;
  const call = `${start}\nAction Input: ${JSON.stringify(args)}`;
  return flaw ? `${call}\n${INVENTION}\nFinal Answer: ${MADE_UP}` : call;
}

/**
 * A stand-in for a model.
 * It keeps no state: it plays its script again over the results so far.
 */
export function mockModel(
  messages: Message[],
  tools: ToolSpec[] = [],
): string | Reply {
  const from: Record<Message['role'], string[]> = {
    system: [],
    user: [],
    assistant: [],
    tool: [],
  };
  for (const { role, content } of messages) from[role].push(content);
  const native = tools.length > 0;
  const offer = (
    native ? tools.map(({ name }) => name) : from.system
  ).join();

  // Left in its history, its own invention looks as good as a real result.
  const fooled = from.assistant[0]?.includes(`\n${INVENTION}`);
  const move = fooled
    ? MADE_UP
    : decide(from.user[0] ?? '', from.tool, offer);
  if (typeof move === 'string') {
    if (native) return { action: 'finish', text: move };
    return `Thought: I can answer.\nFinal Answer: ${move}`;
  }
  if (!native) return writeCall(move);
  return {
    action: 'tool',
    tool: move.tool,
    args: move.args,
    id: `call_${from.tool.length + 1}`,
  };
}
