import { hideFences } from './fences.ts';
import { isArgs, type Turn } from './turn.ts';

const LABELS = /^(Thought|Action|Action Input|Observation|Final Answer):/gm;

function* sections(text: string) {
  const labels = [...hideFences(text).matchAll(LABELS)];
  for (const [i, label] of labels.entries()) {
    const start = label.index + label[0].length;
    yield {
      name: label[1],
      body: text.slice(start, labels[i + 1]?.index).trim(),
      rest: text.slice(start).trim(),
    };
  }
}

export function parseReply(text: string): Turn {
  let tool: string | undefined;
  try {
    for (const { name, body, rest } of sections(text)) {
      if (tool !== undefined) {
        if (name !== 'Action Input') break;
        const args: unknown = body ? JSON.parse(body) : {};
        if (!tool || !isArgs(args)) break;
        return { action: 'tool', tool, args };
      }
      if (name === 'Final Answer') return { action: 'finish', text: rest };
      if (name === 'Action') [tool] = body.split(/\s*\n/);
    }
  } catch (error) {
    return { action: 'malformed', why: String(error) };
  }
  return { action: 'malformed', why: 'Expected a whole call, or an answer' };
}
