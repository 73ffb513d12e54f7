/** Filled tables and lab measurements as saved work: their form, and which of them are kept. */
import * as z from 'zod/mini';
import { decodeText } from '../core/decode-text.ts';
import { filterFiles, type Files } from '../core/files.ts';
import type { Run } from '../scenario/transcript.ts';

/** For each table or measurement, and for whole and stopped results each. */
export const MOST_PAID_RESULTS = 10;
const MOST_UNPACKED_BYTES = 256 * 2 ** 20;

export const storedResultSchema = z.looseObject({
  id: z.string(),
  /** The key of the work that it belongs to, and which of that work's tables it fills. */
  work: z.string(),
  name: z.string(),
  startedAt: z.number(),
  /** How many runs it has, of how many. */
  done: z.number(),
  total: z.number(),
  /** The real model that replied. */
  model: z.optional(z.string()),
  /** What the provider said, if that is what ended it. */
  refusal: z.optional(z.string()),
  /** Its `Contents` as JSON, gzipped, in base64. */
  packed: z.string(),
});

export type StoredResult = z.infer<typeof storedResultSchema>;
export type ResultFacts = Pick<
  StoredResult,
  'id' | 'work' | 'name' | 'startedAt' | 'done' | 'total' | 'model' | 'refusal'
>;

export interface Contents {
  /** The code that it was made from. */
  code: Files;
  /** `cell` says where in the table a run belongs. */
  runs: (Run & { cell: string; repliedBy?: string })[];
}

export type Result = ResultFacts & Contents;

export const isWhole = ({ done, total, refusal }: ResultFacts): boolean =>
  done === total && refusal === undefined;

export const newestFirst = (a: ResultFacts, b: ResultFacts): number => b.startedAt - a.startedAt;

/** Of one table's results, the one to show: the last whole one, or else the one that got furthest. */
export function best<Each extends ResultFacts>(results: Each[]): Each | undefined {
  const sorted = results.toSorted(newestFirst);
  return sorted.find(isWhole) ?? sorted.sort((a, b) => b.done - a.done)[0];
}

/**
 * A result gives way only to later ones of its own kind. So neither a script's run, which is free
 * to make again, nor a stopped one can push out a whole result that was paid for.
 */
export function surplus(results: ResultFacts[]): string[] {
  const counts = new Map<string, number>();
  return results.toSorted(newestFirst).flatMap((result) => {
    const isPaid = result.model !== undefined;
    const kind = JSON.stringify([result.work, result.name, isPaid, isWhole(result)]);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return counts.get(kind)! > (isPaid ? MOST_PAID_RESULTS : 1) ? [result.id] : [];
  });
}

function withCode({ code, runs }: Contents, codeOf: (own: Files) => Files): Contents {
  return {
    code,
    runs: runs.map((run) => ({ ...run, setup: { ...run.setup, code: codeOf(run.setup.code) } })),
  };
}

async function piped(bytes: BlobPart, through: GenericTransformStream): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, out) {
      if ((size += piece.length) > MOST_UNPACKED_BYTES) throw new RangeError('It is too large.');
      out.enqueue(piece);
    },
  });
  const stream = new Response(bytes).body!.pipeThrough<Uint8Array>(through).pipeThrough(limit);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Every run has nearly the same code, so each keeps only the files in which it differs. */
export async function pack({ code, runs, ...facts }: Result): Promise<StoredResult> {
  const slim = withCode({ code, runs }, (own) =>
    filterFiles(own, (name) => own[name] !== code[name]),
  );
  const bytes = await piped(JSON.stringify(slim), new CompressionStream('gzip'));
  return {
    ...facts,
    packed: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
  };
}

/** Gives undefined for one that is damaged, which gzip's own checksum reveals. */
export async function unpack({ packed, ...facts }: StoredResult): Promise<Result | undefined> {
  try {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const text = decodeText(await piped(bytes, new DecompressionStream('gzip')));
    const slim = JSON.parse(text) as Contents;
    if (slim.runs.some(({ transcript }) => transcript.version !== 1)) return undefined;
    return { ...facts, ...withCode(slim, (own) => ({ ...slim.code, ...own })) };
  } catch {
    return undefined;
  }
}
