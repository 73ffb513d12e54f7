/** A worker's share of a gauntlet. The page conducts it: see gauntlet-pool.ts. */
import { withGate } from '../checks/sandbox-gate.ts';
import type { Files } from '../core/files.ts';
import type { GateAnswer } from '../gauntlet/gate.ts';
import { planFor } from '../gauntlet/gauntlet.ts';
import { Ground } from '../gauntlet/ground.ts';
import type { Finding, Plan } from '../gauntlet/report.ts';
import { shrinkFinding, tryKind, type Trial } from '../gauntlet/trial.ts';
import { Program } from '../sandbox/program.ts';
import type { JobContext, Jobs } from './jobs.ts';

let latest = new Program({});

/** Each job brings its own copy of the files, and a machine loads a program faster the second time. */
function programOf(files: Files): Program {
  if (JSON.stringify(files) !== JSON.stringify(latest.files)) latest = new Program(files);
  return latest;
}

export function plan(
  { files, seed, platform }: Jobs['planGauntlet']['input'],
  { sandbox }: JobContext,
): Promise<Plan> {
  return withGate(sandbox, programOf(files), (gate) => planFor(gate, seed, platform));
}

/** For a gate.ts that only tries other code out, and gives what it saw as its path. */
export function askOnce(
  { files, world }: Jobs['askGateOnce']['input'],
  { sandbox }: Pick<JobContext, 'sandbox'>,
): Promise<GateAnswer> {
  return withGate(sandbox, new Program(files), async (gate) => {
    await gate.describe(new Ground(world));
    return gate.ask({ op: 'read', path: '' });
  });
}

export function tryOneKind(
  { files, plan, kind, stuck }: Jobs['tryKind']['input'],
  { sandbox, show, atCase }: JobContext,
): Promise<Trial> {
  let index = 0;
  const isStuck = stuck && ((): boolean => (atCase(++index), stuck.includes(index)));
  return withGate(sandbox, programOf(files), (gate) =>
    tryKind(gate, plan, kind, { isStuck, onFirst: show }),
  );
}

export function shrink(
  { files, plan, finding }: Jobs['shrinkFinding']['input'],
  { sandbox }: JobContext,
): Promise<Finding> {
  return withGate(sandbox, programOf(files), (gate) => shrinkFinding(gate, plan, finding));
}
