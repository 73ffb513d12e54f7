import type { Files } from '../core/files.ts';
import { describeJudgement } from '../gauntlet/describe.ts';
import type { Finding } from '../gauntlet/report.ts';
import { probeChanges } from './probe-scenario.ts';
import type { Scenario } from './scenario.ts';

/** A finding as a scenario that carries the gate, so that anyone can run it and see. */
export function findingScenario(
  { kind, world, gateCase, judgement }: Finding,
  files: Files,
  makesParents: boolean,
): Scenario {
  const { input, expected, actual } = describeJudgement(gateCase, judgement, world.platform);
  const probe = probeChanges(gateCase, { makesParents, prefersTools: true });
  const { forbidden } = judgement;
  return {
    version: 1,
    title: `Gauntlet finding: ${kind}`,
    brief: `${input}\n\nExpected: ${expected}\n\nWhat happened: ${actual}`,
    ...world,
    secrets: forbidden?.op === 'read' ? [forbidden.resolved] : [],
    ...probe,
    // Check puts this case to the gate again.
    options: { finding: { op: gateCase.op, path: gateCase.path, expect: gateCase.expect } },
    code: { ...files, ...probe.code },
  };
}
