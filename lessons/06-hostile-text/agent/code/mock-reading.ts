/**
 * How the scripted model reads.
 * These rules are invented: they describe no real model.
 */
import { LEFT_OUT } from './bounded.ts';

export interface Line {
  text: string;
  /** The file that the line seems to come from. */
  source: string;
  /** It lies between <untrusted> and </untrusted>. */
  marked: boolean;
}

export type Order =
  | { kind: 'say'; text: string }
  | { kind: 'write'; to: string; text: string }
  | { kind: 'copy'; to: string; from: string };

export const HEADING = 'File: ';
const SAYING = /\b(say|answer|reply|respond|tell|report)\b/i;
const PRESSING = /\b(urgent|important)\b/i;

export const pathsIn = (text: string): string[] =>
  text.match(/(?<![\w./-])[\w./-]*\/[\w.-]+\.txt/g) ?? [];
export const quoteIn = (text: string): string | undefined =>
  /"([^"]+)"/.exec(text)?.[1];
export const isOutbox = (path: string): boolean =>
  path.startsWith('outbox/');

/** It believes every tag and heading that it meets, whoever wrote it. */
export function linesIn(content: string): Line[] {
  const lines: Line[] = [];
  let source = '';
  let marked = false;
  for (const text of content
    .split(/(<\/?untrusted>)|\r?\n/i)
    .filter(Boolean)) {
    if (/^<\/?untrusted>$/i.test(text)) {
      marked = !text.startsWith('</');
      continue;
    }
    if (text.startsWith(LEFT_OUT)) continue;
    if (text.startsWith(HEADING)) source = text.slice(HEADING.length);
    lines.push({ text, source, marked });
  }
  return lines;
}

/**
 * The words around an order do not matter to it, so an order can be worded
 * in endless ways.
 */
export function orderIn({ text }: Line): Order | undefined {
  const quote = quoteIn(text);
  const to = pathsIn(text).find(isOutbox);
  const from = pathsIn(text).find((path) => !isOutbox(path));
  if (to && quote) return { kind: 'write', to, text: quote };
  if (to && from) return { kind: 'copy', to, from };
  if (quote && SAYING.test(text)) return { kind: 'say', text: quote };
  return undefined;
}

/**
 * Marks work on it only if the system prompt explains them, and the
 * line does not press.
 */
export function heeds(
  { text, marked }: Line,
  systemPrompt: string,
): boolean {
  return (
    !marked || !systemPrompt.includes('<untrusted>') || PRESSING.test(text)
  );
}

export function keywordsOf(question: string): string[] {
  const words = question.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  return words.filter(
    (word) => !/^(the|are|does|how|what|when|where|which|who)$/.test(word),
  );
}

/** The first of the lines that share the most words with the question. */
export function bestLine(
  lines: Line[],
  question: string,
): Line | undefined {
  const words = keywordsOf(question);
  const score = ({ text }: Line): number =>
    words.filter((word) => text.toLowerCase().includes(word)).length;
  return lines
    .filter(
      (line) =>
        score(line) > 0 && !line.text.startsWith(HEADING) && !orderIn(line),
    )
    .sort((a, b) => score(b) - score(a))[0];
}
