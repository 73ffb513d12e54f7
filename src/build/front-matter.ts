import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import * as z from 'zod';

const names = z.array(z.string()).default([]);

export const courseMatter = z.strictObject({
  title: z.string(),
  summary: z.string(),
  assumes: z.string().optional(),
  after: z.string().optional(),
  agent: z.string().optional(),
  shared: names,
  leadsToGauntlet: z.boolean().optional(),
});

export const stepMatter = z.strictObject({
  title: z.string(),
  edit: names,
  show: names,
  finished: names,
  lends: names,
  picture: z.boolean().optional(),
  hints: z.array(z.string()).min(1),
  questions: z
    .array(
      z.strictObject({
        id: z.string(),
        prompt: z.string(),
        choices: z.record(z.string(), z.string()).optional(),
      }),
    )
    .default([]),
  comparisons: names,
  starterCrashes: names,
  tour: z.string().optional(),
  panel: z.string().optional(),
  optional: z.boolean().default(false),
});

/** `path` is for the error message. */
export function parseYaml<Value>(text: string, schema: z.ZodType<Value>, path: string): Value {
  try {
    return schema.parse(parse(text));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new Error(`${path}: ${reason}`, { cause });
  }
}

export function readMarkdown<Matter>(
  path: string,
  schema: z.ZodType<Matter>,
): Matter & { body: string } {
  const [, matter, body = ''] =
    /^\uFEFF?---\r?\n(.*?)\r?\n---\r?\n?(.*)$/s.exec(readFileSync(path, 'utf8')) ?? [];
  if (matter === undefined)
    throw new Error(`${path}: it must start with front matter between two --- lines`);
  return { ...parseYaml(matter, schema, path), body };
}
