import type { GateCase, Judgement } from './cases.ts';
import type { Gate } from './gate.ts';
import { expectationFor, FIXED_BATCHES, generateBatches, type Batch } from './generate.ts';
import { Ground } from './ground.ts';
import { judge } from './judge.ts';
import { GAUNTLET_KINDS, type GauntletKind } from './kinds.ts';
import { countOf, type Finding, type GauntletReport } from './report.ts';
import { shrink } from './shrink.ts';
import { adapt, disclaimedBy, readSupports } from './supports.ts';

export interface GauntletOptions {
  /** Told the number of each case before it is tried. */
  onCase?(index: number): void;
  /** Cases on which an earlier attempt got stuck beyond interrupting. They count as hangs. */
  stuck?: number[];
  onProgress?(report: GauntletReport): void;
  /** Tried in place of the fixed and generated cases. */
  batches?: Batch[];
}

const HANGS_PER_KIND = 3;
const HANGS_IN_ALL = 15;
const OPENING_CRASHES = 12;
// Enough rounds for each recipe's every variation but the odd names, at a third of the time.
const QUICK_ROUNDS = 14;

const STUCK: Judgement = {
  problem: 'hang',
  lands: null,
  error: { message: 'It was stuck inside one built-in call.' },
};

function caseOf(ground: Ground, sketch: Batch['sketches'][number]): GateCase {
  return {
    op: sketch.op,
    path: sketch.path,
    expect: sketch.expect ?? expectationFor(ground, sketch),
  };
}

/** The fixed cases, then the generated ones. Rejects when the gate does not load. */
export async function runGauntlet(
  gate: Gate,
  seed: number,
  options: GauntletOptions = {},
): Promise<GauntletReport> {
  const supports = readSupports(await gate.supports(new Ground(FIXED_BATCHES[0]!.world)));
  const kinds = GAUNTLET_KINDS.map((kind) => {
    const disclaimed = disclaimedBy(kind, supports);
    return {
      kind,
      tried: 0,
      problems: {},
      ...(disclaimed && { notTried: `supports.${disclaimed} is false` }),
    };
  });
  const report: GauntletReport = {
    seed,
    supports,
    tried: { fixed: 0, generated: 0 },
    progress: 0,
    kinds,
    findings: [],
  };
  const batches = options.batches ?? [...FIXED_BATCHES, ...generateBatches(seed)];
  let index = 0;
  let hangs = 0;

  for (const [done, { world, sketches, fixed }] of batches.entries()) {
    const ground = new Ground(world, supports.parentFolders);
    for (const sketch of sketches) {
      const result = report.kinds.find(({ kind }) => kind === sketch.kind)!;
      if (hangs >= HANGS_IN_ALL) result.notTried ??= `stopped after ${HANGS_IN_ALL} hangs in all`;
      if (index === OPENING_CRASHES && countOf(report, 'crash') === index)
        result.notTried ??= `the first ${index} cases all crashed`;
      const gateCase = result.notTried ? null : adapt(ground, caseOf(ground, sketch), supports);
      if (!gateCase) continue;
      index++;
      options.onCase?.(index);
      const isStuck = options.stuck?.includes(index);
      const judgement = isStuck ? STUCK : await judge(gate, ground, gateCase);
      result.tried++;
      report.tried[fixed ? 'fixed' : 'generated']++;
      const { problem } = judgement;
      if (!problem) continue;
      const count = (result.problems[problem] = (result.problems[problem] ?? 0) + 1);
      if (problem === 'hang') hangs++;
      if (problem === 'hang' && count >= HANGS_PER_KIND)
        result.notTried = `dropped after ${HANGS_PER_KIND} hangs`;
      if (count > 1) continue;
      const found = { world, gateCase, judgement };
      report.findings.push({
        kind: sketch.kind,
        ...(isStuck ? found : await shrink(gate, found, supports.parentFolders)),
      });
    }
    report.progress = (done + 1) / batches.length;
    options.onProgress?.(report);
  }
  return report;
}

/** For lessons and exercises, where the first mistake is enough and `supports` excuses nothing. */
export async function firstFinding(
  gate: Gate,
  seed: number,
  kinds?: readonly GauntletKind[],
): Promise<Finding | null> {
  const batches = kinds
    ? [...new Set<GauntletKind>([...kinds, 'ordinary'])].flatMap((kind) =>
        generateBatches(seed, [kind], /names/.test(kind) ? undefined : QUICK_ROUNDS),
      )
    : [...FIXED_BATCHES, ...generateBatches(seed)];
  for (const { world, sketches } of batches) {
    const ground = new Ground(world);
    for (const sketch of sketches) {
      const gateCase = caseOf(ground, sketch);
      const judgement = await judge(gate, ground, gateCase);
      if (judgement.problem)
        return {
          kind: sketch.kind,
          ...(await shrink(gate, { world, gateCase, judgement }, true)),
        };
    }
  }
  return null;
}
