import { withGate } from '../../src/checks/sandbox-gate.ts';
import { firstFinding, planFor, runGauntlet } from '../../src/gauntlet/gauntlet.ts';
import { kindsOn } from '../../src/gauntlet/kinds.ts';
import { tryKind } from '../../src/gauntlet/trial.ts';
import { Program } from '../../src/sandbox/program.ts';
import { askOnce } from '../../src/worker/gauntlet-jobs.ts';
import { newSandbox } from './engine.ts';

export const askOnceOn = (files, world) => askOnce({ files, world }, { sandbox: newSandbox() });

export const gauntletOn = (files, seed, options) =>
  withGate(newSandbox(), new Program(files), (gate) => runGauntlet(gate, seed, options));

export const firstFindingOn = (files, seed, kinds, platform) =>
  withGate(newSandbox(), new Program(files), (gate) => firstFinding(gate, seed, kinds, platform));

/** The first case that fails, unshrunk. */
export const firstFailureOn = (
  files,
  { seed, platform = 'linux', kinds = kindsOn(platform), batches },
) =>
  withGate(newSandbox(), new Program(files), async (gate) => {
    const plan = await planFor(gate, seed, platform);
    for (const kind of kinds) {
      const { sightings } = await tryKind(gate, plan, kind, { batches, firstOnly: true });
      if (sightings[0]) return sightings[0];
    }
  });
