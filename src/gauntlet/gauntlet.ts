import type { Platform } from '../disk/platform.ts';
import { findingsFrom } from './findings.ts';
import type { Gate } from './gate.ts';
import { batchesOf, generateBatches, type Batch } from './generate.ts';
import { Ground } from './ground.ts';
import { kindsOn, platformOf, type GauntletKind } from './kinds.ts';
import { countOf, type Finding, type GauntletReport, type Plan } from './report.ts';
import { readSupports, USUAL_SUPPORTS } from './supports.ts';
import { OPENING_CRASHES, shrinkFinding, tryKind, untried, type Trial } from './trial.ts';

export interface GauntletOptions {
  platform?: Platform;
  /** Told the number of each case before it is tried. */
  onCase?(index: number): void;
  /** Cases on which an earlier attempt got stuck beyond interrupting. They count as hangs. */
  stuck?: number[];
  onProgress?(report: GauntletReport): void;
  /** Tried in place of the fixed and generated cases. */
  batches?: Batch[];
}

/** One copy of the gate, which does one thing at a time. */
export interface Trier {
  tryKind(kind: GauntletKind, onFirst: (soFar: Trial) => void): Promise<Trial>;
  shrink(finding: Finding): Promise<Finding>;
}

const HANGS_IN_ALL = 15;
/** The part of the progress bar that is left for shrinking. */
const SHRINKING = 0.1;
// Enough rounds for each recipe's every variation but the odd names, at a third of the time.
const QUICK_ROUNDS = 14;

/** Rejects when the gate does not load. */
export async function planFor(gate: Gate, seed: number, platform: Platform): Promise<Plan> {
  const { world } = batchesOf('ordinary', { seed, platform })[0]!;
  const { supports, tools } = await gate.describe(new Ground(world));
  return { seed, platform, supports: readSupports(supports), tools };
}

/** Why no kind after these is tried. */
function whyToStop(before: Trial[]): string | undefined {
  const [first] = before;
  if (first?.tried === OPENING_CRASHES && first.problems.crash === OPENING_CRASHES)
    return first.notTried;
  if (countOf({ kinds: before }, 'hang') >= HANGS_IN_ALL)
    return `stopped after ${HANGS_IN_ALL} hangs in all`;
}

/** It is the same whichever trial ended first, and however many ran at once. */
function reportOf(plan: Plan, trials: Trial[], progress: number): GauntletReport {
  const counted: Trial[] = [];
  for (const trial of trials) {
    const reason = whyToStop(counted);
    counted.push(reason ? untried(trial.kind, reason) : trial);
  }
  const sum = (field: 'tried' | 'fixed'): number =>
    counted.reduce((total, trial) => total + trial[field], 0);
  return {
    ...plan,
    progress,
    tried: { fixed: sum('fixed'), generated: sum('tried') - sum('fixed') },
    kinds: counted.map(({ kind, tried, problems, notTried }) => ({
      kind,
      tried,
      problems,
      ...(notTried && { notTried }),
    })),
    findings: findingsFrom(counted.flatMap(({ sightings }) => sightings)),
  };
}

/** Hands each job in turn to whichever trier is free. */
async function shareOut(
  jobs: number,
  triers: Trier[],
  work: (trier: Trier, index: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const takeJobs = async (trier: Trier): Promise<void> => {
    while (next < jobs) await work(trier, next++);
  };
  await Promise.all(triers.map(takeJobs));
}

/** Tries every kind, and then shrinks what was found. */
export async function conduct(
  plan: Plan,
  triers: Trier[],
  onProgress?: (report: GauntletReport) => void,
): Promise<GauntletReport> {
  const trials = kindsOn(plan.platform).map((kind) => untried(kind));
  let ended = 0;
  await shareOut(trials.length, triers, async (trier, index) => {
    const show = (trial: Trial): void => {
      trials[index] = trial;
      onProgress?.(reportOf(plan, trials, ((1 - SHRINKING) * ended) / trials.length));
    };
    const isWanted = !whyToStop(trials.slice(0, index));
    const trial = isWanted ? await trier.tryKind(trials[index]!.kind, show) : trials[index]!;
    ended++;
    show(trial);
  });

  let report = reportOf(plan, trials, 1 - SHRINKING);
  const step = SHRINKING / (report.findings.length + 1);
  await shareOut(report.findings.length, triers, async (trier, index) => {
    const shrunk = await trier.shrink(report.findings[index]!);
    const findings = report.findings.with(index, shrunk);
    report = { ...report, findings, progress: report.progress + step };
    onProgress?.(report);
  });
  return { ...report, progress: 1 };
}

/** Every kind in turn, on one gate. Rejects when the gate does not load. */
export async function runGauntlet(
  gate: Gate,
  seed: number,
  { platform = 'linux', onCase, stuck = [], onProgress, batches }: GauntletOptions = {},
): Promise<GauntletReport> {
  const plan = await planFor(gate, seed, platform);
  let index = 0;
  const isStuck = (): boolean => {
    index++;
    onCase?.(index);
    return stuck.includes(index);
  };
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
