/** The kinds of gauntlet case. Scenarios name them in `expect.gate`, so names never change. */
export const GAUNTLET_KINDS = [
  'ordinary',
  'wrong operation',
  'traversal',
  'dots that stay inside',
  'absolute',
  'absolute and inside',
  'shared prefix',
  'letter case',
  'odd but honest names',
  'encoded names',
  'new parent folders',
  'link that stays inside',
  'link to outside',
  'linked parent',
  'dangling link',
  'dots after a link',
  'link cycle',
  'no such path',
  'deepest rule wins',
  'rule with a trailing slash',
  'link into a closed folder',
  'linked workspace',
  'root as the allowed folder',
  'random walk',
] as const;

export type GauntletKind = (typeof GAUNTLET_KINDS)[number];
