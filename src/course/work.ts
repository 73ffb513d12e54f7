import * as z from 'zod/mini';

// zod would otherwise compile its parsers with eval, which the page's security policy forbids.
z.config({ jitless: true });

const files = z.record(z.string(), z.string());
const version = z.object({
  files,
  updatedAt: z.number(),
  /** The user replaced it, with a preset, a solution or a reset. */
  replaced: z.optional(z.boolean()),
});

/** Loose, so that fields added by a later Gatehouse survive an edit made in this one. */
export const workSchema = z.looseObject({
  version: z.literal(1),
  /** Only the files that were edited. */
  files,
  updatedAt: z.number(),
  /** The files as they were when the checks last passed. */
  passed: z.optional(version),
  /** Versions that an import or a replacement would otherwise have lost. */
  shelved: z.optional(z.array(version)),
  /** For an exercise or a link: its title, and its scenario as JSON. */
  title: z.optional(z.string()),
  source: z.optional(z.string()),
  /** It holds code that came from a link or a file. */
  foreign: z.optional(z.boolean()),
});

/** What is saved for one step, exercise or draft. */
export type Work = z.infer<typeof workSchema>;
export type WorkVersion = z.infer<typeof version>;

/** Keys use ids, never numbers, so that renumbering a lesson loses nothing. */
export const workKey = {
  step: (course: string, step: string): string => `step/${course}/${step}`,
  exercise: (id: string): string => `exercise/${id}`,
  link: (id: string): string => `link/${id}`,
  playground: 'playground',
  gauntlet: 'gauntlet',
};
