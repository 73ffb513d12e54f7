import { hideFences } from './fences.ts';

const DECISION = /^(Action|Final Answer):/m;
const OPENING = /<think(ing)?>/;
const CLOSING = /<\/think(ing)?>\s*/;
const BLOCK_START = /^ *<think(ing)?>/m;
const LONE_END =
  /^<\/think(ing)?>|<\/think(ing)?>\s*(Thought|Action|Final Answer):/m;

/** The first place that is known to be reasoning, or Infinity. */
function findReasoning(text: string): number {
  const visible = hideFences(text);
  const first = (pattern: RegExp) =>
    pattern.exec(visible)?.index ?? Infinity;
  const decision = first(DECISION);
  const start = first(BLOCK_START);
  const end = first(LONE_END);
  // Past the decision an opening tag is a quote, and so is its partner.
  const quoted = OPENING.test(visible.slice(decision, end));
  return Math.min(
    start < decision ? start : Infinity,
    quoted ? Infinity : end,
  );
}

/** What follows the model's reasoning in a reply. */
export function dropReasoning(reply: string): string {
  let text = reply;
  for (let at; (at = findReasoning(text)) < Infinity;) {
    // Not in hideFences(text): reasoning may leave a code block open.
    const closing = CLOSING.exec(text.slice(at));
    // It was cut off while it was still thinking.
    if (!closing) return '';
    text = text.slice(at + closing.index + closing[0].length);
  }
  return text;
}
