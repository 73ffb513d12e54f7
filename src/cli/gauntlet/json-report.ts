import { CAUSES } from '../../gauntlet/causes.ts';
import { describeJudgement } from '../../gauntlet/describe.ts';
import type { Finding } from '../../gauntlet/report.ts';
import { linkTo } from './finding-link.ts';
import type { Outcome } from './run.ts';

export const lessonRoute = (lesson: string): string => `#/learn/${lesson}`;

export function jsonReport({ report, notTried }: Outcome, accepted: Set<Finding>): string {
  const { seed, platform, tools, supports, tried } = report;
  const findings = report.findings.map((finding) => {
    const { kind, cause, count, gateCase, judgement } = finding;
    const { expected, actual } = describeJudgement(gateCase, judgement, platform);
    return {
      ...{ kind, problem: judgement.problem, op: gateCase.op, path: gateCase.path, count, cause },
      ...{ sentence: CAUSES[cause].sentence, lesson: lessonRoute(CAUSES[cause].lesson) },
      ...{ expected, actual, accepted: accepted.has(finding), link: linkTo(finding, report) },
    };
  });
  const total = tried.fixed + tried.generated;
  const whole = { version: 1, seed, platform, tools, supports, tried: total, findings, notTried };
  return JSON.stringify(whole, null, 2);
}
