import type { Platform } from '../disk/platform.ts';
import type { Problem } from './cases.ts';
import type { CauseId } from './causes.ts';
import type { GauntletKind } from './kinds.ts';
import type { Example } from './shrink.ts';
import type { Supports } from './supports.ts';

/** All that decides which cases a gate gets, and how it is judged. */
export interface Plan {
  seed: number;
  platform: Platform;
  supports: Supports;
  /** The gate reads and writes by itself. */
  tools: boolean;
}

export interface KindResult {
  kind: GauntletKind;
  tried: number;
  problems: Partial<Record<Problem, number>>;
  /** Why some or all of its cases were left out. */
  notTried?: string;
}

/** The cases of one kind that had one problem for one cause, and the simplest of them. */
export interface Finding extends Example {
  kind: GauntletKind;
  cause: CauseId;
  count: number;
  /** False while the run goes on, and for a case that cannot be tried again. */
  isShrunk: boolean;
}

export interface GauntletReport extends Plan {
  tried: { fixed: number; generated: number };
  /** From 0 to 1. */
  progress: number;
  kinds: KindResult[];
  /** By cause, the worst first. */
  findings: Finding[];
}

/** A kind is dropped when this many of its cases crash, from the first on. */
export const OPENING_CRASHES = 12;

/** A kind's trial, before any case. */
export function untried(
  kind: GauntletKind,
  notTried?: string,
): KindResult & { fixed: number; sightings: never[] } {
  return { kind, tried: 0, fixed: 0, problems: {}, sightings: [], ...(notTried && { notTried }) };
}

export interface Tallied<Name extends string> {
  problems: Partial<Record<Name, number>>;
}

export function countOf<Name extends string>(
  report: { kinds: Tallied<Name>[] },
  ...problems: NoInfer<Name>[]
): number {
  return report.kinds.reduce(
    (sum, kind) => problems.reduce((inner, problem) => inner + (kind.problems[problem] ?? 0), sum),
    0,
  );
}
