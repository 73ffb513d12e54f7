import * as z from 'zod/mini';
import { decodeText } from '../core/decode-text.ts';
import { InputError } from '../core/errors.ts';
import { parseJson } from '../core/json-text.ts';
import { requireVersion } from '../core/version.ts';
import { merge, sameFiles, supersedes } from './history.ts';
import type { Progress } from './progress.ts';
import { workSchema, type Work } from './work.ts';

const FORMAT = 'gatehouse-progress';
const WHY = 'An import brought a different version of this work.';
const MAX_BYTES = 64 * 2 ** 20;
const fileSchema = z.object({ work: z.record(z.string(), workSchema) });

export interface ImportSummary {
  added: number;
  /** The file's version was newer. The one that was here is shelved. */
  updated: number;
  /** The version here was newer, and stays. The file's is shelved. */
  kept: number;
  unchanged: number;
}

export function exportProgress(progress: Progress): string {
  const unreadable =
    progress.unreadable.size > 0 ? Object.fromEntries(progress.unreadable) : undefined;
  return `${JSON.stringify({ format: FORMAT, version: 1, work: Object.fromEntries(progress.entries()), unreadable }, null, 2)}\n`;
}

function readProgressFile(bytes: Uint8Array): [string, Work][] {
  if (bytes.length > MAX_BYTES)
    throw new InputError('The file is larger than 64 MB, the limit for progress.');
  const json = parseJson(decodeText(bytes));
  if ((json as { format?: unknown } | null)?.format !== FORMAT) {
    throw new InputError(
      'This is not a progress file. To open a scenario, use Open file in the playground.',
    );
  }
  requireVersion(json, 'progress file');
  const parsed = fileSchema.safeParse(json);
  if (parsed.success) return Object.entries(parsed.data.work);
  throw new InputError(
    `${parsed.error.issues[0]!.path.join('.')} is missing or has the wrong type. Nothing was imported.`,
  );
}

/** Merges a file into the saved work. Where the two differ, both versions are kept. */
export function importProgress(progress: Progress, bytes: Uint8Array): ImportSummary {
  const summary = { added: 0, updated: 0, kept: 0, unchanged: 0 };
  for (const [key, theirs] of readProgressFile(bytes)) {
    const here = progress.get(key);
    if (!here) summary.added++;
    else if (sameFiles(here, theirs)) summary.unchanged++;
    else summary[supersedes(theirs, here) ? 'updated' : 'kept']++;
    progress.update(key, (current) =>
      progress.get(key) ? merge(current, theirs, WHY, progress.now()) : theirs,
    );
  }
  return summary;
}
