/** Which modules travel together. On the way to a first verdict, a request costs more than its bytes. */
import { normalizePath, type Rolldown } from 'vite';

const matching =
  (pattern: RegExp): ((id: string) => boolean) =>
  (id) =>
    pattern.test(normalizePath(id));

/** What more than one course's agent imports. */
const isCommon = matching(/src\/checks\/index\.ts$|\/lessons\/shared\/support\//);
const isLesson = matching(/src\/ui\/lesson\/Lesson\.svelte$/);
const isPlayground = matching(/src\/ui\/play\/ScenarioRoute\.svelte$/);
const isEngine = matching(/src\/worker\/job-loop\.ts$|node_modules\/.*quickjs.*\.mjs$/);

/** A first verdict needs the first agent and its gate checks, and not the rest of that course. */
const isFirstStep = matching(/virtual:agent\/first-agent|\/01-first-agent\/0[1-4]-/);

const courseOf = (id: string): string | null =>
  /(?:\/lessons\/\d+-|virtual:agent\/)([^/]+)/.exec(normalizePath(id))?.[1] ?? null;

// A group takes what it matches and all that those import, unless a higher priority has it.
export const PAGE_CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'shell', tags: ['$initial'], priority: 3 },
    { name: 'workbench', test: (id) => isLesson(id) || isCommon(id), priority: 2 },
    { name: 'playground', test: isPlayground, priority: 1 },
  ],
};

export const WORKER_CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'engine', test: (id) => isEngine(id) || isCommon(id), priority: 2 },
    { name: 'first-steps', test: isFirstStep, priority: 1 },
    { name: courseOf, debugName: 'courses' },
  ],
};
