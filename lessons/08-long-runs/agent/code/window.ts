import { limits } from './config.ts';
import type { Message, ProviderError } from './host.ts';

export const WINDOW = limits.contextTokens ?? Infinity;
const TOOL_TOKENS = 120;

/** In characters, so one result takes a quarter of the window at most. */
export const LONGEST_RESULT = Math.min(WINDOW, 30_000);

/** An estimate: a token for four characters, and four for a message. */
export function tokensOf(messages: Message[]): number {
  return messages.reduce(
    (sum, { content }) => sum + 4 + Math.ceil(content.length / 4),
    0,
  );
}

/** The tokens that follow the prompt and the task, and the most that can. */
function measure(messages: Message[]): { used: number; free: number } {
  const opening = tokensOf(messages.slice(0, 2));
  const free = WINDOW - TOOL_TOKENS - opening;
  return { used: tokensOf(messages) - opening, free };
}

/** It leaves a fifth for the reply, and for our estimate's error. */
export function isNearlyFull(messages: Message[]): boolean {
  const { used, free } = measure(messages);
  return used > free * 0.8;
}

/** How many tokens of recent turns a compaction may keep. */
export function roomIn(messages: Message[]): number {
  const { used, free } = measure(messages);
  return Math.max(0, Math.floor(Math.min(used, free) * 0.4));
}

export function isWindowFull(error: unknown): boolean {
  return (error as ProviderError | undefined)?.windowFull === true;
}

/** Keeps both ends of a long text, and says how much is left out. */
export function clip(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const half = Math.max(0, Math.floor(longest / 2) - 20);
  const note = `\n[Left out: ${text.length - 2 * half} characters.]\n`;
  const kept = text.slice(0, half) + note + text.slice(text.length - half);
  // Half an emoji is not valid text.
  return kept.replace(/\p{Surrogate}/gu, '');
}
