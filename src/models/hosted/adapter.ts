import { z } from 'zod';
import type { ToolSpec, Usage } from '../model.ts';

export interface ProviderCall {
  id: string;
  tool: string;
  args: unknown;
}

/** One reply of a provider. `blocks` is its own form of it, which must go back unchanged. */
export interface Completion<Blocks = unknown> {
  text: string;
  calls: ProviderCall[];
  blocks: Blocks;
  usage?: Usage;
  /** The provider's word for why the reply ended. */
  stopReason: string;
  /** What it said of a refusal. */
  refusal?: string;
}

/** A conversation in terms that every protocol shares. */
export type Turn<Blocks = unknown> =
  | { kind: 'system' | 'user' | 'assistant'; text: string }
  /** `stale`: what comes before it is no longer what the model saw when it replied. */
  | { kind: 'completion'; blocks: Blocks; stale?: boolean }
  /** A reply whose own blocks are gone, as in a session that another process began. */
  | { kind: 'rebuilt'; text: string; calls: ProviderCall[] }
  | { kind: 'result'; id: string; text: string; isError: boolean };

export interface CompletionRequest<Blocks = unknown> {
  turns: Turn<Blocks>[];
  tools: readonly ToolSpec[];
  maxTokens: number;
  /** For the provider's client. */
  sending: { signal: AbortSignal; maxRetries: number };
  /** Gives an id that no other call in this run has. */
  uniqueId(id: unknown): string;
}

export type Adapter<Blocks = unknown> = (
  request: CompletionRequest<Blocks>,
) => Promise<Completion<Blocks>>;

export function parametersOf({ parameters }: ToolSpec): { type: 'object'; properties: object } {
  const schema: Record<string, unknown> = { ...(typeof parameters === 'object' && parameters) };
  // zod writes this, which says nothing to a model and which Gemini can reject.
  delete schema.$schema;
  return { properties: {}, ...schema, type: 'object' };
}

/** A count that is missing or is no count is unknown. That is no reason to lose the reply. */
export const tokenCount = z.int().nonnegative().optional().catch(undefined);

/** No request is empty, so a server that counts no input has not counted. */
export function usageOf(inputTokens?: number, outputTokens?: number): Usage | undefined {
  return inputTokens && outputTokens !== undefined ? { inputTokens, outputTokens } : undefined;
}

/** Text, a list of parts, or nothing, all as a list of parts. */
export const contentParts = z.preprocess(
  (content) =>
    [content ?? []].flat().map((part) => (typeof part === 'string' ? { text: part } : part)),
  z.array(
    z.looseObject({
      type: z.string().default('text'),
      text: z.string().nullish(),
      refusal: z.string().nullish(),
    }),
  ),
);
type Parts = z.infer<typeof contentParts>;

/** Parts of other types, such as reasoning, can have a `text` too. */
export const textIn = (parts: Parts): string =>
  parts.map(({ type, text }) => (/^(output_)?text$/.test(type) ? (text ?? '') : '')).join('');

export function refusalIn(parts: Parts): string | undefined {
  const part = parts.find(({ type }) => type === 'refusal');
  return part && (part.refusal ?? '');
}

/** Arguments come as text. Text that is not JSON is handed on as it is, for the harness to refuse. */
export function parseArguments(text: unknown): unknown {
  if (typeof text !== 'string') return text ?? {};
  try {
    return JSON.parse(text.trim() || '{}');
  } catch {
    return text;
  }
}

/** Some servers fail on a history that holds broken arguments, even their own. */
export function soundArguments(given: unknown): string {
  const text = typeof given === 'string' ? given : JSON.stringify(given ?? {});
  return text.trim().startsWith('{') && typeof parseArguments(text) === 'object' ? text : '{}';
}
