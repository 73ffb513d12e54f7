import type { Reply } from './host.ts';

const BLOCKS = /^(\s*<think(ing)?>.*?(<\/think(ing)?>\s*|$))+/s;
// Some servers put the opening tag in the prompt. JSON never has a closing
// one at the edge of a line, and prose puts a space before one it quotes.
const LONE_END = /(^<\/think(ing)?>|(?<! )<\/think(ing)?>$)\s*/m;

function withoutBlocks(text: string): string {
  const end = LONE_END.exec(text);
  const before = text.slice(0, end?.index);
  const inCodeBlock = before.split('```').length % 2 === 0;
  const isLone = end && !before.includes('<think') && !inCodeBlock;
  const rest = isLone ? text.slice(end.index + end[0].length) : text;
  return rest.replace(BLOCKS, '');
}

/** A reply without the reasoning that some models write ahead of it. */
export function afterReasoning(reply: string | Reply): string | Reply {
  if (typeof reply === 'string') return withoutBlocks(reply);
  if (reply.action !== 'finish') return reply;
  return { ...reply, text: withoutBlocks(reply.text) };
}
