import { withGate } from '../../src/checks/sandbox-gate.ts';
import { firstFinding, runGauntlet } from '../../src/gauntlet/gauntlet.ts';
import { newSandbox } from './engine.ts';

export const gauntletOn = (files, seed, options) =>
  withGate(newSandbox(), files, (gate) => runGauntlet(gate, seed, options));

export const firstFindingOn = (files, seed, kinds) =>
  withGate(newSandbox(), files, (gate) => firstFinding(gate, seed, kinds));
