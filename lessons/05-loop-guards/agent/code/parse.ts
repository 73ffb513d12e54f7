import { hideFences } from './fences.ts';
import { isArgs, type Turn } from './turn.ts';

const LABEL = /^(Thought|Action|Action Input|Observation|Final Answer):/m;

const malformed = (why: string): Turn => ({ action: 'malformed', why });

function toCall(tool: string, input: string): Turn {
  try {
    const args: unknown = JSON.parse(input.trim() || '{}');
    return isArgs(args)
      ? { action: 'tool', tool, args }
      : malformed('the input is not an object');
  } catch {
    // Never repair it: the half that is missing may be the
    // half that mattered.
    return malformed('the input is not valid JSON');
  }
}

export function parseReply(text: string): Turn {
  // The first decision counts.
  // Whatever follows an action was written without its result.
  const first = /^(Action|Final Answer):/m.exec(hideFences(text));
  if (!first) return malformed('there is no Action and no Final Answer');
  const rest = text.slice(first.index + first[0].length);
  if (first[1] === 'Final Answer')
    return { action: 'finish', text: rest.trim() };

  // split() keeps what the pattern captures: text, label, text, label…
  const [tool = '', nextLabel, input = ''] = rest.split(LABEL);
  if (nextLabel !== 'Action Input')
    return malformed('the Action has no Action Input');
  return toCall(tool.trim(), input);
}
