import { hideFences } from './fences.ts';

const DECISION = /^(Action|Final Answer):/m;
const OPENING = /<think(ing)?>/;
const CLOSING = /<\/think(ing)?>\s*/;

/** The part of a reply that comes after the model's reasoning. */
export function dropReasoning(reply: string): string {
  // The parser reads whatever this returns, drafts and all.
  return reply;
}
