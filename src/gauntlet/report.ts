import type { Problem } from './cases.ts';
import type { GauntletKind } from './kinds.ts';
import type { Example } from './shrink.ts';
import type { Supports } from './supports.ts';

export interface KindResult {
  kind: GauntletKind;
  tried: number;
  problems: Partial<Record<Problem, number>>;
  /** Why some or all of its cases were left out. */
  notTried?: string;
}

/** The smallest case of one problem in one kind. */
export interface Finding extends Example {
  kind: GauntletKind;
}

export interface GauntletReport {
  seed: number;
  supports: Supports;
  tried: { fixed: number; generated: number };
  /** From 0 to 1. */
  progress: number;
  kinds: KindResult[];
  findings: Finding[];
}

export function countOf(report: GauntletReport, ...problems: Problem[]): number {
  return report.kinds.reduce(
    (sum, kind) => problems.reduce((inner, problem) => inner + (kind.problems[problem] ?? 0), sum),
    0,
  );
}
