/** Shares a gauntlet's work out, and puts the report together. It tries no case itself. */
import { findingsFrom } from './findings.ts';
import { kindsOn, type GauntletKind } from './kinds.ts';
import {
  countOf,
  OPENING_CRASHES,
  untried,
  type Finding,
  type GauntletReport,
  type KindResult,
  type Plan,
} from './report.ts';
import type { Trial } from './trial.ts';

/** One copy of the gate, which does one thing at a time. */
export interface Trier {
  tryKind(kind: GauntletKind, onFirst: (soFar: Trial) => void): Promise<Trial>;
  shrink(finding: Finding): Promise<Finding>;
}

/** Tried ahead of their turn, since they catch the most gates. The report keeps its own order. */
const LIKELIEST: GauntletKind[] = ['link to outside', 'dangling link', 'dots after a link'];
const HANGS_IN_ALL = 15;
/** The part of the progress bar that is left for shrinking. */
const SHRINKING = 0.1;

/** Why no kind after these is tried. */
export function whyToStop(before: KindResult[]): string | undefined {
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
  const trials: Trial[] = kindsOn(plan.platform).map((kind) => untried(kind));
  const isLikely = (index: number): number => Number(LIKELIEST.includes(trials[index]!.kind));
  const order = [...trials.keys()].sort((a, b) => isLikely(b) - isLikely(a));
  let ended = 0;
  await shareOut(trials.length, triers, async (trier, turn) => {
    const index = order[turn]!;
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
