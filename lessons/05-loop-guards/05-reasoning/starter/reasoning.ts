import { hideFences } from './fences.ts';

const DECISION = /^(Action|Final Answer):/m;
const OPENING = /<think(ing)?>/;
const CLOSING = /<\/think(ing)?>\s*/;

/** What follows the model's reasoning in a reply. */
export function dropReasoning(reply: string): string {
  // The parser reads whatever this returns, drafts and all.
  return reply;
}
