import type { Platform } from '../disk/platform.ts';
import { conduct, type Trier } from './conduct.ts';
import { findingsFrom } from './findings.ts';
import type { Gate } from './gate.ts';
import { batchesOf, generateBatches, type Batch } from './generate.ts';
import { Ground } from './ground.ts';
import { kindsOn, platformOf, type GauntletKind } from './kinds.ts';
import type { Finding, GauntletReport, Plan } from './report.ts';
import { readSupports, USUAL_SUPPORTS } from './supports.ts';
import { shrinkFinding, tryKind } from './trial.ts';

export interface GauntletOptions {
  platform?: Platform;
  /** Cases on which an earlier attempt got stuck beyond interrupting. They count as hangs. */
  stuck?: number[];
  onProgress?(report: GauntletReport): void;
  /** Tried in place of the fixed and generated cases. */
  batches?: Batch[];
}

// Enough rounds for each recipe's every variation but the odd names, at a third of the time.
const QUICK_ROUNDS = 14;

/** Rejects when the gate does not load. */
export async function planFor(gate: Gate, seed: number, platform: Platform): Promise<Plan> {
  const { world } = batchesOf('ordinary', { seed, platform })[0]!;
  const { supports, tools } = await gate.describe(new Ground(world));
  return { seed, platform, supports: readSupports(supports), tools };
}

/** Every kind in turn, on one gate. Rejects when the gate does not load. */
export async function runGauntlet(
  gate: Gate,
  seed: number,
  { platform = 'linux', stuck = [], onProgress, batches }: GauntletOptions = {},
): Promise<GauntletReport> {
  const plan = await planFor(gate, seed, platform);
  let index = 0;
  const isStuck = (): boolean => stuck.includes(++index);
  const trier: Trier = {
    tryKind: (kind, onFirst) => tryKind(gate, plan, kind, { batches, isStuck, onFirst }),
    shrink: async (finding) => (isStuck() ? finding : shrinkFinding(gate, plan, finding)),
  };
  return conduct(plan, [trier], onProgress);
}

/** For lessons and exercises, where the first mistake is enough and `supports` excuses nothing. */
export async function firstFinding(
  gate: Gate,
  seed: number,
  kinds?: readonly GauntletKind[],
  wanted: Platform = 'linux',
): Promise<Finding | null> {
  // Patterns are tried only when they are named.
  const supports = { ...USUAL_SUPPORTS, patterns: kinds !== undefined };
  for (const kind of kinds ? new Set([...kinds, 'ordinary' as const]) : kindsOn(wanted)) {
    const platform = platformOf(kind, wanted);
    const batches = kinds && generateBatches(seed, [kind], { platform, rounds: QUICK_ROUNDS });
    const plan = { seed, platform, supports, tools: false };
    const { sightings } = await tryKind(gate, plan, kind, { batches, firstOnly: true });
    if (sightings[0]) return shrinkFinding(gate, plan, findingsFrom(sightings)[0]!);
  }
  return null;
}
