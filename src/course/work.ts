import * as z from 'zod/mini';

// zod would otherwise compile its parsers with eval, which the page's security policy forbids.
z.config({ jitless: true });

const files = z.record(z.string(), z.string());

/** Some files, and the facts that go wherever they go. */
const contents = {
  /** Only the files that were edited. */
  files,
  updatedAt: z.number(),
  /** It holds code that came from a link or a file. */
  foreign: z.optional(z.boolean()),
  /** A button put these files here, and nothing has been typed since. */
  given: z.optional(z.boolean()),
  /** By file, and then by step: the text of that earlier step which this one was built on. */
  seen: z.optional(z.record(z.string(), files)),
  /** Files from earlier steps, in place of which the learner chose the course's. */
  borrowed: z.optional(z.array(z.string())),
};

const version = z.looseObject({
  ...contents,
  /** The user replaced it. Otherwise an import or another tab did. */
  replaced: z.optional(z.boolean()),
  /** It is an assignment that left the playground whole, so it gives way last. */
  pinned: z.optional(z.boolean()),
  /** When it stopped being the current version, and a sentence on why. */
  keptAt: z.optional(z.number()),
  why: z.optional(z.string()),
  /** For a pass in an assignment: the step's `basis` at the time. */
  basis: z.optional(z.string()),
});

/** Loose, so that fields added by a later Gatehouse survive an edit made in this one. */
export const workSchema = z.looseObject({
  version: z.literal(1),
  ...contents,
  /** The files as they were when the checks last passed. */
  passed: z.optional(version),
  /** The history: versions that something took the place of, newest first. */
  shelved: z.optional(z.array(version)),
  /** It was last touched on the tour, so it is no place to continue from. */
  onTour: z.optional(z.boolean()),
  /** For an exercise or a link: its title, and its scenario as JSON. */
  title: z.optional(z.string()),
  source: z.optional(z.string()),
  /** Each recent tab's last write that this includes, so that a tab can tell when it was overwritten. */
  writes: z.optional(z.record(z.string(), z.number())),
});

/** What is saved for one step, exercise or draft. */
export type Work = z.infer<typeof workSchema>;
export type WorkVersion = z.infer<typeof version>;

/** Keys use ids, never numbers, so that renumbering a lesson loses nothing. */
export const workKey = {
  step: (course: string, step: string): string => `step/${course}/${step}`,
  exercise: (id: string): string => `exercise/${id}`,
  /** Its steps are saved as those of a course with this key for its id. */
  assignment: (id: string): string => `assignment/${id}`,
  link: (id: string): string => `link/${id}`,
  playground: 'playground',
  gauntlet: 'gauntlet',
  sharedGauntlet: (id: string): string => `gauntlet/${id}`,
  commandGauntlet: 'command-gauntlet',
  sharedCommandGauntlet: (id: string): string => `gauntlet/commands/${id}`,
};
