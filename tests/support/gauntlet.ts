import { withGate } from '../../src/checks/sandbox-gate.ts';
import { firstFinding, runGauntlet } from '../../src/gauntlet/gauntlet.ts';
import { Program } from '../../src/sandbox/program.ts';
import { newSandbox } from './engine.ts';

export const gauntletOn = (files, seed, options) =>
  withGate(newSandbox(), new Program(files), (gate) => runGauntlet(gate, seed, options));

export const firstFindingOn = (files, seed, kinds) =>
  withGate(newSandbox(), new Program(files), (gate) => firstFinding(gate, seed, kinds));
