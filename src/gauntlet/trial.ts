/** One kind's cases, put to a gate. No kind depends on another, so kinds can be tried side by side. */
import type { GateCase, GateWorld, Judgement } from './cases.ts';
import type { CauseId } from './causes.ts';
import { expectationFor } from './expectation.ts';
import type { Gate } from './gate.ts';
import { batchesOf, type Batch } from './generate.ts';
import { Ground } from './ground.ts';
import { worldForTools } from './judge-tool.ts';
import { judge } from './judge.ts';
import type { GauntletKind } from './kinds.ts';
import { OPENING_CRASHES, untried, type Finding, type KindResult, type Plan } from './report.ts';
import { shrink, type Example } from './shrink.ts';
import { adapt, disclaimedBy } from './supports.ts';
import { suspectsOf } from './suspects.ts';

/** The failed cases of one kind that look alike, and the first of them. */
export interface Sighting extends Example {
  kind: GauntletKind;
  suspects: CauseId[];
  count: number;
}

export interface Trial extends KindResult {
  /** How many of the tried cases were fixed ones. */
  fixed: number;
  sightings: Sighting[];
}

export interface TrialOptions {
  /** Tried in place of the kind's own cases. */
  batches?: Batch[];
  /** Asked before each case. True if an earlier attempt got stuck on it beyond interrupting. */
  isStuck?(): boolean;
  /** Told of the first case with each problem, so that it can be shown at once. */
  onFirst?(soFar: Trial): void;
  /** Ends the trial there. */
  firstOnly?: boolean;
}

const HANGS_PER_KIND = 3;

const STUCK: Judgement = {
  problem: 'hang',
  lands: null,
  error: { message: 'It was stuck inside one built-in call.' },
};

export const groundFor = (world: GateWorld, { supports, tools }: Plan): Ground =>
  new Ground(tools ? worldForTools(world) : world, supports.parentFolders, tools);

function whyToStop({ tried, problems }: Trial): string | undefined {
  if (problems.hang === HANGS_PER_KIND) return `dropped after ${HANGS_PER_KIND} hangs`;
  if (tried === OPENING_CRASHES && problems.crash === tried)
    return `the first ${tried} cases all crashed`;
}

export async function tryKind(
  gate: Gate,
  plan: Plan,
  kind: GauntletKind,
  options: TrialOptions = {},
): Promise<Trial> {
  const disclaimed = disclaimedBy(kind, plan.supports);
  if (disclaimed)
    return untried(
      kind,
      `supports.${disclaimed} is ${disclaimed === 'patterns' ? 'not set' : 'false'}`,
    );
  const trial: Trial = untried(kind);
  const seen = new Map<string, Sighting>();

  for (const { world, sketches, fixed } of options.batches ?? batchesOf(kind, plan)) {
    const own = sketches.filter((sketch) => sketch.kind === kind);
    if (own.length === 0) continue;
    const ground = groundFor(world, plan);
    for (const { op, path, ...sketch } of own) {
      const expect = sketch.expect ?? expectationFor(ground, { op, path, ...sketch });
      const gateCase: GateCase | null = adapt(ground, { op, path, expect }, plan.supports);
      if (!gateCase) continue;
      const obstacle = gate.cannotTry?.(ground, { ...sketch, ...gateCase });
      if (obstacle) {
        trial.notTried ??= obstacle;
        continue;
      }
      const isStuck = options.isStuck?.();
      const judgement = isStuck ? STUCK : await judge(gate, ground, gateCase);
      trial.tried++;
      if (fixed) trial.fixed++;
      const { problem } = judgement;
      if (!problem) continue;
      trial.problems[problem] = (trial.problems[problem] ?? 0) + 1;
      const suspects = suspectsOf(kind, ground, gateCase, judgement);
      const key = [problem, op, suspects].join();
      if (!seen.has(key)) {
        seen.set(key, { kind, world: ground.world, gateCase, judgement, suspects, count: 0 });
        trial.sightings.push(seen.get(key)!);
      }
      seen.get(key)!.count++;
      if (options.firstOnly) return trial;
      if (trial.problems[problem] === 1) options.onFirst?.(trial);
      const notTried = whyToStop(trial);
      if (notTried) return { ...trial, notTried };
    }
  }
  return trial;
}

/** The finding with its smallest case, which still holds the hazard that is blamed. */
export async function shrinkFinding(gate: Gate, plan: Plan, finding: Finding): Promise<Finding> {
  if (finding.judgement.error?.message === STUCK.error!.message) return finding;
  const example = await shrink(gate, finding, {
    groundOf: (world) => groundFor(world, plan),
    stillShows(ground, gateCase, judgement) {
      const owed = adapt(ground, gateCase, plan.supports);
      return (
        owed?.expect === gateCase.expect &&
        owed.path === gateCase.path &&
        suspectsOf(finding.kind, ground, gateCase, judgement).includes(finding.cause)
      );
    },
  });
  return { ...finding, ...example, isShrunk: true };
}
