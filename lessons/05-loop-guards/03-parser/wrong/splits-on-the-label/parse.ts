import { isArgs, type Turn } from './turn.ts';

const malformed = (why: string): Turn => ({ action: 'malformed', why });

function toCall(tool: string, input: string): Turn {
  try {
    const args: unknown = JSON.parse(input.trim() || '{}');
    return isArgs(args) ? { action: 'tool', tool, args } : malformed('the input is not an object');
  } catch {
    // Never repair it: the half that is missing may be the
    // half that mattered.
    return malformed('the input is not valid JSON');
  }
}

export function parseReply(text: string): Turn {
  const answer = /^Final Answer:(.*)/ms.exec(text);
  if (answer) return { action: 'finish', text: answer[0].split('Final Answer:')[1].trim() };

  const action = /^Action:(.*)/m.exec(text);
  if (!action) return malformed('there is no Action and no Final Answer');
  const input = /^Action Input:(.*)/ms.exec(text);
  if (!input) return malformed('the Action has no Action Input');
  return toCall(action[1].trim(), input[1]);
}
