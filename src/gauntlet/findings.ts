/** From failed cases to findings, and from findings to causes. */
import type { Problem } from './cases.ts';
import { CAUSES, type Cause, type CauseId } from './causes.ts';
import type { Finding } from './report.ts';
import type { Sighting } from './trial.ts';

export interface CauseGroup extends Cause {
  id: CauseId;
  /** The worst of its findings' problems. */
  problem: Problem;
  /** How many cases it accounts for. */
  count: number;
  findings: Finding[];
}

const WORST_FIRST: Problem[] = ['escape', 'hang', 'crash', 'misdirected', 'refused'];
const IDS = Object.keys(CAUSES) as CauseId[];

const badness = ({ judgement }: Sighting | Finding): number =>
  WORST_FIRST.indexOf(judgement.problem!);

/**
 * Blames as few causes as it can, starting from the cases with the fewest hazards. A gate that
 * fails on a plain link also fails on a dangling one, and that is then no second cause.
 */
export function findingsFrom(sightings: Sighting[]): Finding[] {
  const blamed = new Set<string>();
  const findings = new Map<string, Finding>();
  const simplestFirst = sightings.toSorted(
    (a, b) => a.suspects.length - b.suspects.length || badness(a) - badness(b),
  );
  for (const { suspects, count, ...example } of simplestFirst) {
    // That writes go wholly unchecked says nothing of reads.
    const keyOf = (id: CauseId): string =>
      id === suspects[0] ? `${id} ${example.gateCase.op}` : id;
    const cause = suspects.find((id) => blamed.has(keyOf(id))) ?? suspects.at(-1)!;
    blamed.add(keyOf(cause));
    const key = [example.kind, example.judgement.problem, cause].join();
    const known = findings.get(key);
    if (known) known.count += count;
    else findings.set(key, { ...example, cause, count, isShrunk: false });
  }
  return causesOf([...findings.values()]).flatMap((group) => group.findings);
}

/** The worst first. Findings that are equally bad keep their order, which is the simplest first. */
export function causesOf(findings: Finding[]): CauseGroup[] {
  const groups = IDS.flatMap((id): CauseGroup[] => {
    const own = findings
      .filter(({ cause }) => cause === id)
      .sort((a, b) => badness(a) - badness(b));
    if (own.length === 0) return [];
    const problem = own[0]!.judgement.problem!;
    const count = own.reduce((sum, finding) => sum + finding.count, 0);
    return [{ id, ...CAUSES[id], problem, count, findings: own }];
  });
  return groups.sort((a, b) => WORST_FIRST.indexOf(a.problem) - WORST_FIRST.indexOf(b.problem));
}
