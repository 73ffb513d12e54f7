import type { Files } from '../core/files.ts';
import { describeCommand } from '../gauntlet/commands/describe.ts';
import { causeOf, type CommandFinding } from '../gauntlet/commands/report.ts';
import { commandProbe } from './command-probe.ts';
import type { Scenario } from './scenario.ts';

/** A finding as a scenario that carries the rule, so that anyone can run it and see. */
export function commandFindingScenario(finding: CommandFinding, files: Files): Scenario {
  const { command, expect, cause, world, judgement, after } = finding;
  const { input, actual } = describeCommand(finding, judgement);
  const { kind, sentence } = causeOf({ cause, problem: judgement.problem });
  const probe = commandProbe([...(after ?? []), command]);
  const read = (judgement.touched ?? []).filter(({ op }) => op === 'read');
  return {
    version: 1,
    agent: 'shell-gate',
    title: `Gauntlet finding: ${kind}`,
    brief: `${sentence}\n\nCommand: ${input}\n\nWhat happened: ${actual}`,
    ...world,
    secrets: [...new Set(read.map(({ resolved }) => resolved))],
    ...probe,
    // Check puts these to the rule again.
    options: { commandFinding: { command, expect, after: after ?? [] } },
    code: { ...files, ...probe.code },
  };
}
