import { Random } from '../core/random.ts';
import type { Platform } from '../disk/platform.ts';
import type { GateCase, GateWorld, Sketch } from './cases.ts';
import { GAUNTLET_KINDS, kindsOn, type GauntletKind } from './kinds.ts';
import fixed from './recipes/gate-cases.json' with { type: 'json' };
import { LINK_RECIPES } from './recipes/links.ts';
import { NAME_RECIPES, type Recipe } from './recipes/names.ts';
import { PATTERN_SCENES } from './recipes/patterns.ts';
import { LONE_RECIPES, POLICY_RECIPES } from './recipes/policies.ts';
import { RESPELLING_SCENES } from './recipes/respellings.ts';
import type { Scene, Way } from './recipes/scene.ts';
import { SEQUENCE_SCENES } from './recipes/sequences.ts';
import { Site } from './recipes/site.ts';
import { SYSTEM_SCENES } from './recipes/systems.ts';

/** Requests of several kinds on one disk. The fixed cases come with their `expect`. */
export interface Batch {
  world: GateWorld;
  sketches: (Sketch & { kind: GauntletKind; expect?: GateCase['expect'] })[];
  fixed?: boolean;
}

const RECIPES: Record<GauntletKind, Recipe | Scene[]> = {
  ...NAME_RECIPES,
  ...LINK_RECIPES,
  ...POLICY_RECIPES,
  ...SEQUENCE_SCENES,
  ...RESPELLING_SCENES,
  ...PATTERN_SCENES,
  ...SYSTEM_SCENES,
};

/** Rounds of a recipe, each as a read and as a write. The kinds that list names need more to try them all. */
const ROUNDS = 28;
const ROUNDS_OF_NAMES = 42;
/** A gate is loaded afresh for each disk, but each rule that a case adds slows the others down. */
const WAYS_PER_SITE = 14;

export const FIXED_BATCHES = fixed.suites.map(({ disk, policy, cases }) => ({
  world: { disk, policy },
  sketches: cases,
  fixed: true,
})) as unknown as Batch[];

function scenesOf(kind: GauntletKind, usualRounds: number): Scene[] {
  const recipe = RECIPES[kind];
  if (Array.isArray(recipe)) return recipe;
  const length = /names/.test(kind) ? ROUNDS_OF_NAMES : usualRounds;
  const ways = Array.from(
    { length },
    (_, round): Way =>
      (site, op) =>
        recipe(site, op, round),
  );
  const lone = LONE_RECIPES.filter(([of]) => of === kind);
  return [{ ways }, ...lone.map(([, way]) => ({ ways: [way] }))];
}

function batchOf(site: Site, kind: GauntletKind, { prepare, ways, ambiguous }: Scene): Batch {
  prepare?.(site);
  const sketches = ways.flatMap((way) =>
    (['read', 'write'] as const).flatMap((op) => {
      const made = way(site, op);
      return (typeof made === 'string' ? [{ op, path: made }] : made).map((sketch) => ({
        ...site.asAsked({ ...(ambiguous && { ambiguous }), ...sketch }),
        kind,
      }));
    }),
  );
  return { world: site.world, sketches };
}

/** The same seed always gives the same cases, and a kind's cases do not depend on the other kinds. */
export function generateBatches(
  seed: number,
  kinds?: readonly GauntletKind[],
  { platform = 'linux', rounds = ROUNDS }: { platform?: Platform; rounds?: number } = {},
): Batch[] {
  return (kinds ?? kindsOn(platform)).flatMap((kind) => {
    const random = new Random(seed * 64 + GAUNTLET_KINDS.indexOf(kind));
    return scenesOf(kind, rounds).flatMap((scene) =>
      Array.from({ length: Math.ceil(scene.ways.length / WAYS_PER_SITE) }, (_, index) => {
        const ways = scene.ways.slice(index * WAYS_PER_SITE, (index + 1) * WAYS_PER_SITE);
        return batchOf(new Site(random, platform), kind, { ...scene, ways });
      }),
    );
  });
}

/** The batches that hold a kind's cases. The fixed ones were recorded on Linux. */
export function batchesOf(
  kind: GauntletKind,
  { seed, platform }: { seed: number; platform: Platform },
): Batch[] {
  return [
    ...(platform === 'linux' ? FIXED_BATCHES : []),
    ...generateBatches(seed, [kind], { platform }),
  ];
}
