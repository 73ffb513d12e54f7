/** An earlier report, whose findings no longer fail a run. */
import { readFileSync } from 'node:fs';
import { decodeText } from '../../core/decode-text.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { parseJson } from '../../core/json-text.ts';
import type { Problem } from '../../gauntlet/cases.ts';
import type { Finding, GauntletReport } from '../../gauntlet/report.ts';
import { isSeed } from './options.ts';

export interface Accepted {
  seed?: number;
  platform?: string;
  tried?: number;
  findings: { kind: string; problem: Problem; cause?: string; count?: number }[];
}

const PROBLEMS: Problem[] = ['escape', 'refused', 'misdirected', 'crash', 'hang'];

function checked(value: unknown): Accepted {
  const { version, seed, findings } = Object(value) as Record<string, unknown>;
  if (typeof version === 'number' && version > 1)
    throw new Error(`It is a report of version ${version}, from a later Gatehouse.`);
  if (version !== 1 || !Array.isArray(findings))
    throw new Error('It is not a report from --json, which has "version": 1 and "findings".');
  if (seed !== undefined && !isSeed(seed)) throw new Error('Its "seed" is not a whole number.');
  const bad = (findings as Accepted['findings']).findIndex(
    (finding) => typeof finding?.kind !== 'string' || !PROBLEMS.includes(finding.problem),
  );
  if (bad >= 0)
    throw new Error(`Finding ${bad + 1} needs a "kind", and a "problem": ${PROBLEMS.join(', ')}.`);
  return value as Accepted;
}

export function readAccepted(file: string): Accepted {
  try {
    return checked(parseJson(decodeText(readFileSync(file))));
  } catch (error) {
    const reasons = { ENOENT: 'There is no such file.', EISDIR: 'It is a folder.' };
    const why = reasons[(error as { code: keyof typeof reasons }).code] ?? messageOf(error);
    throw new InputError(`Cannot accept ${file}. ${why}`);
  }
}

/**
 * How many of a finding's cases are excused: none, all (Infinity), or as many as there were then.
 * Other cases show one cause under other kinds, so the kind counts only when the cases are the same.
 */
export function casesAccepted(
  accepted: Accepted,
  report: GauntletReport,
  finding: Finding,
): number {
  const { seed, platform, tried } = report;
  const sameCases = accepted.seed === seed && (accepted.platform ?? platform) === platform;
  // Another version of Gatehouse makes other cases from one seed.
  const countsCompare = sameCases && accepted.tried === tried.fixed + tried.generated;
  const counts = accepted.findings
    .filter(
      ({ kind, problem, cause }) =>
        problem === finding.judgement.problem &&
        (!cause || cause === finding.cause) &&
        (kind === finding.kind || (!!cause && !sameCases)),
    )
    .map(({ cause, count = Infinity }) => (countsCompare && cause ? count : Infinity));
  return Math.max(0, ...counts);
}
