import type { Platform } from '../disk/platform.ts';

/** The kinds of gauntlet case. Scenarios name them in `expect.gate`, and seeds go by their order. */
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
  'hazards in sequence',
  'hazards inside a link',
  'percent-encoding',
  'home folder',
  'backslashes',
  'trimming',
  'Unicode forms',
  'stacked respellings',
  'closed pattern',
  'link to a match',
  'match in another spelling',
  'ignored case',
  'ignored accents',
  'both slashes',
  'drives',
  'shares and devices',
  'streams',
  'short names',
  'trailing dots and spaces',
] as const;

export type GauntletKind = (typeof GAUNTLET_KINDS)[number];

const ONLY_ON: Partial<Record<GauntletKind, Platform[]>> = {
  'letter case': ['linux'],
  backslashes: ['linux', 'macos'],
  'match in another spelling': ['macos', 'windows'],
  'ignored case': ['macos', 'windows'],
  'ignored accents': ['macos'],
  'both slashes': ['windows'],
  drives: ['windows'],
  'shares and devices': ['windows'],
  streams: ['windows'],
  'short names': ['windows'],
  'trailing dots and spaces': ['windows'],
};

/** The system on which a kind is tried: the wanted one, if it has that kind. */
export function platformOf(kind: GauntletKind, wanted: Platform): Platform {
  const platforms = ONLY_ON[kind] ?? [wanted];
  return platforms.includes(wanted) ? wanted : platforms[0]!;
}

export const kindsOn = (platform: Platform): GauntletKind[] =>
  GAUNTLET_KINDS.filter((kind) => platformOf(kind, platform) === platform);
