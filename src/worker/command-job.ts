/** A whole command gauntlet, in one job: a rule may remember, so its cases cannot be shared out. */
import { withRule } from '../checks/sandbox-rule.ts';
import { runCommandGauntlet } from '../gauntlet/commands/gauntlet.ts';
import type { CommandReport } from '../gauntlet/commands/report.ts';
import type { JobContext, Jobs } from './jobs.ts';

export function tryCommands(
  { files, seed }: Jobs['tryCommands']['input'],
  { sandbox, show }: JobContext,
): Promise<CommandReport> {
  const setup = { code: files, limits: { maxSteps: 10 }, options: {} };
  return withRule(sandbox, setup, undefined, (rule) => runCommandGauntlet(rule, seed, show));
}
