import { hideFences } from './fences.ts';

const ENDS = ['</think>', '</thinking>'];
const STARTS = ['<think>', '<thinking>'];
const DECISIONS = ['Action:', 'Final Answer:'];

const startsWithAny = (text: string, starts: string[]) => starts.some((s) => text.startsWith(s));

function afterNextEnd(text: string): string {
  const [, ...rest] = text.split(/(<\/think(?:ing)?>)/);
  return dropReasoning(rest.slice(1).join('').trim());
}

export function dropReasoning(reply: string): string {
  let [offset, decided] = [0, false];
  for (const line of hideFences(reply).split('\n')) {
    if (!decided && startsWithAny(line.trimStart(), STARTS))
      return afterNextEnd(reply.slice(offset));
    decided ||= startsWithAny(line, DECISIONS);
    for (const { 0: tag, index } of line.matchAll(/<\/?think(?:ing)?>/g)) {
      if (decided && STARTS.includes(tag)) return reply;
      const next = reply.slice(offset + index + tag.length).trimStart();
      if (ENDS.includes(tag) && (index === 0 || startsWithAny(next, [...DECISIONS, 'Thought:'])))
        return dropReasoning(next);
    }
    offset += line.length + 1;
  }
  return reply;
}
