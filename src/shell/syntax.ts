/** The interpreter's syntax tree, whose types its package does not export by name. */
import type { Bash } from 'just-bash/browser';

export type Script = ReturnType<Bash['transform']>['ast'];
export type Statement = Script['statements'][number];
export type Pipeline = Statement['pipelines'][number];
export type Command = Pipeline['commands'][number];
export type Simple = Extract<Command, { type: 'SimpleCommand' }>;
export type Word = Simple['args'][number];
export type Part = Word['parts'][number];

export function* nodesIn(value: unknown): Generator<{ type: string }> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value as { type: string };
  for (const inner of Object.values(value)) yield* nodesIn(inner);
}

function textOf(part: Part): string | undefined {
  if (part.type === 'DoubleQuoted') return literal({ type: 'Word', parts: part.parts });
  // The parser takes the `[` of a test for a pattern.
  if (part.type === 'Glob') return part.pattern === '[' ? '[' : undefined;
  return 'value' in part ? part.value : undefined;
}

/** A word's text, when it is the same whatever the disk and the variables hold. */
export function literal({ parts }: Word): string | undefined {
  const texts = parts.map(textOf);
  return texts.includes(undefined) ? undefined : texts.join('');
}

export const isGlob = (part: Part): boolean => part.type === 'Glob' && textOf(part) === undefined;

export const isPattern = ({ parts = [] }: Word): boolean => parts.some(isGlob);
