import * as z from 'zod/mini';
import { canonical } from '../core/canonical.ts';
import { decodeText } from '../core/decode-text.ts';
import { InputError } from '../core/errors.ts';
import { parseJson } from '../core/json-text.ts';
import { requireVersion } from '../core/version.ts';
import { merge, sameFiles, supersedes } from './history.ts';
import type { Progress } from './progress.ts';
import { storedResultSchema, type StoredResult } from './results.ts';
import { workSchema } from './work.ts';

const FORMAT = 'gatehouse-progress';
const WHY = 'An import brought a different version of this work.';
const MAX_BYTES = 64 * 2 ** 20;
const fileSchema = z.object({
  student: z.optional(z.string()),
  work: z.record(z.string(), workSchema),
  results: z.optional(z.array(storedResultSchema)),
});

export interface ImportSummary {
  added: number;
  /** The file's version was newer. The one that was here is shelved. */
  updated: number;
  /** The version here was newer, and stays. The file's is shelved. */
  kept: number;
  unchanged: number;
  /** Storage would not take these, so they are in memory only. They are in no other count. */
  unsaved: number;
  /** The file's tables and measurements, which are the caller's to store. */
  results: StoredResult[];
}

export function exportProgress(
  progress: Progress,
  results: StoredResult[] = [],
  student = '',
): string {
  const file = {
    format: FORMAT,
    version: 1,
    student: student || undefined,
    // Which tabs wrote it means nothing in another browser.
    work: Object.fromEntries(
      progress.entries().map(([key, work]) => [key, { ...work, writes: undefined }]),
    ),
    unreadable: progress.unreadable.size > 0 ? Object.fromEntries(progress.unreadable) : undefined,
    results: results.length > 0 ? results : undefined,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export const isProgress = (json: unknown): boolean =>
  (json as { format?: unknown } | null)?.format === FORMAT;

function readProgressFile(bytes: Uint8Array): z.infer<typeof fileSchema> {
  if (bytes.length > MAX_BYTES)
    throw new InputError('The file is larger than 64 MB, the limit for progress.');
  const json = parseJson(decodeText(bytes));
  if (!isProgress(json)) {
    throw new InputError(
      'This is not a progress file. To open a scenario, use Open file in the playground.',
    );
  }
  return validateProgress(json);
}

export function validateProgress(json: unknown): z.infer<typeof fileSchema> {
  requireVersion(json, 'progress file');
  const parsed = fileSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new InputError(
    `${parsed.error.issues[0]!.path.join('.')} is missing or has the wrong type. Nothing was imported.`,
  );
}

/**
 * Merges a file into the saved work. Where the two differ, both versions are kept. It pauses
 * before each entry, so that a page can stay alive through a large file.
 */
export function* importing(progress: Progress, bytes: Uint8Array): Generator<void, ImportSummary> {
  const { work, results = [] } = readProgressFile(bytes);
  const summary = { added: 0, updated: 0, kept: 0, unchanged: 0, unsaved: 0, results };
  // If there is not room for everything, the courses come first.
  const rank = (key: string): number => (key.startsWith('step/') ? 0 : 1);
  for (const [key, theirs] of Object.entries(work).sort(([a], [b]) => rank(a) - rank(b))) {
    yield;
    let outcome: 'added' | 'updated' | 'kept' | 'unchanged' = 'added';
    progress.update(key, (here) => {
      if (!progress.get(key)) return theirs;
      outcome = sameFiles(here, theirs)
        ? 'unchanged'
        : supersedes(theirs, here)
          ? 'updated'
          : 'kept';
      const merged = merge(here, theirs, WHY, progress.now());
      return canonical(merged) === canonical(here) ? here : merged;
    });
    summary[progress.isUnsaved(key) ? 'unsaved' : outcome]++;
  }
  return summary;
}
