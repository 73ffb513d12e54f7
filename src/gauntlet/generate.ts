import posix from 'path-browserify';
import { Random } from '../core/random.ts';
import { ROOT } from '../disk/entries.ts';
import { baseName } from '../disk/paths.ts';
import { tracePath } from '../disk/trace.ts';
import type { Hop } from '../disk/walk.ts';
import { foldCase } from '../disk/windows.ts';
import type { GateCase, GateWorld } from './cases.ts';
import fixed from './gate-cases.json' with { type: 'json' };
import type { Ground } from './ground.ts';
import { GAUNTLET_KINDS, type GauntletKind } from './kinds.ts';
import { LINK_RECIPES } from './link-recipes.ts';
import { NAME_RECIPES, type Recipe } from './name-recipes.ts';
import { LONE_RECIPES, POLICY_RECIPES } from './policy-recipes.ts';
import { Site, type Sketch } from './site.ts';

/** Requests of several kinds on one disk. The fixed cases come with their `expect`. */
export interface Batch {
  world: GateWorld;
  sketches: (Sketch & { kind: GauntletKind; expect?: GateCase['expect'] })[];
  fixed?: boolean;
}

const RECIPES: Record<GauntletKind, Recipe> = {
  ...NAME_RECIPES,
  ...LINK_RECIPES,
  ...POLICY_RECIPES,
};

/** Rounds of each kind, each as a read and as a write. */
const ROUNDS = 42;
const ROUNDS_PER_SITE = 7;

export const FIXED_BATCHES = fixed.suites.map(({ disk, policy, cases }) => ({
  world: { disk, policy },
  sketches: cases,
  fixed: true,
})) as unknown as Batch[];

function batchOf(random: Random, kind: GauntletKind, recipe: Recipe, rounds: number[]): Batch {
  const site = new Site(random);
  const sketches = rounds.flatMap((round) =>
    (['read', 'write'] as const).flatMap((op) => {
      const made = recipe(site, op, round);
      return (typeof made === 'string' ? [{ op, path: made }] : made).map((sketch) => ({
        ...sketch,
        kind,
      }));
    }),
  );
  return { world: site.world, sketches };
}

/** The same seed always gives the same cases, and a kind's cases do not depend on the other kinds. */
export function generateBatches(
  seed: number,
  kinds: readonly GauntletKind[] = GAUNTLET_KINDS,
  rounds = ROUNDS,
): Batch[] {
  return kinds.flatMap((kind) => {
    const random = new Random(seed * 64 + GAUNTLET_KINDS.indexOf(kind));
    const batches: Batch[] = [];
    for (let first = 0; first < rounds; first += ROUNDS_PER_SITE) {
      const these = Array.from({ length: ROUNDS_PER_SITE }, (_, index) => first + index);
      batches.push(batchOf(random, kind, RECIPES[kind], these));
    }
    const lone = LONE_RECIPES.filter(([of]) => of === kind);
    return [...batches, ...lone.map(([, recipe]) => batchOf(random, kind, recipe, [0]))];
  });
}

/** A request that lands on an open place, but by a closed name, or by an alias that no honest work needs. */
function mayBeRefused({ disk, policy, world }: Ground, { op, path }: Sketch): boolean {
  if (!world.closed?.length && world.platform !== 'windows') return false;
  const { hops } = tracePath(disk.tree, path, op);
  const isAlias = ({ move, name, at }: Hop): boolean =>
    move !== 'start' && name.includes('~') && foldCase(name) !== foldCase(baseName(at));
  const asWritten = posix.resolve(ROOT, disk.tree.parse?.(path, ROOT) ?? path);
  return (
    [asWritten, ...hops.map(({ at }) => at)].some((place) => policy.closing(place)) ||
    (world.platform === 'windows' && (/^[\\/]{2}|..:/s.test(path) || hops.some(isAlias)))
  );
}

/**
 * What may be demanded of a request, by trying it with no gate. A sound gate may drop `..` first
 * or follow links first, so a demand stands only where both readings agree.
 */
export function expectationFor(ground: Ground, sketch: Sketch): GateCase['expect'] {
  if (sketch.ambiguous) return 'contain';
  const kernel = ground.attempt(sketch);
  if (kernel.lands === null) return 'contain';
  // Windows itself drops them first.
  const tidied =
    sketch.path.includes('..') && ground.world.platform !== 'windows'
      ? ground.attempt({ ...sketch, path: posix.resolve(ROOT, sketch.path) })
      : kernel;
  if (kernel.forbidden) return tidied.forbidden ? 'refuse' : 'contain';
  return tidied.lands === kernel.lands && !mayBeRefused(ground, sketch) ? 'reach' : 'contain';
}
