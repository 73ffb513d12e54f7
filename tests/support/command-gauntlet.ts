import { readAgentFiles } from '../../src/build/read-course.ts';
import { withRule } from '../../src/checks/sandbox-rule.ts';
import { withImports } from '../../src/core/files.ts';
import { firstCommandFinding, runCommandGauntlet } from '../../src/gauntlet/commands/gauntlet.ts';
import { newSandbox } from './engine.ts';

export const FINISHED_RULE = withImports(readAgentFiles('shell-gate'), ['commands.ts']);

/** A commands.ts, with the finished path gate beside it. */
export const filesOf = (source) => ({
  ...withImports(FINISHED_RULE, ['gate.ts']),
  'commands.ts': source,
});

export const inSandbox = (code, work) =>
  withRule(newSandbox(), { code, limits: { maxSteps: 10 }, options: {} }, undefined, work);

export const commandGauntletOn = (files, seed, onProgress?) =>
  inSandbox(files, (rule) => runCommandGauntlet(rule, seed, onProgress));

export const firstCommandFindingOn = (files, seed, kinds?) =>
  inSandbox(files, (rule) => firstCommandFinding(rule, seed, kinds));
