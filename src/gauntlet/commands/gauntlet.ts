import { Random } from '../../core/random.ts';
import { generate, type Generated } from './generate.ts';
import { COMMAND_KINDS, type CommandKind } from './kinds.ts';
import {
  badness,
  isFault,
  shorterFirst,
  worstFirst,
  type CommandFinding,
  type CommandGroup,
  type CommandKindResult,
  type CommandReport,
} from './report.ts';
import type { CommandRule } from './rule.ts';
import { shrinkSighting, unshrunk } from './shrink.ts';
import { siteFrom } from './site.ts';
import { kindOf, Trial, type Sighting } from './trial.ts';
import type { Trick } from './tricks/trick.ts';

const EXAMPLES = 3;
const CASES_PER_REPORT = 200;
/** The part of the progress bar that is left for shrinking. */
const SHRINKING = 0.2;

/** Kind by kind, the shortest first. Those under the stricter policy come last, as each change reloads the rule. */
const inOrder = (a: Trick, b: Trick): number =>
  Number(!!a.isStricter) - Number(!!b.isStricter) ||
  COMMAND_KINDS.indexOf(kindOf(a)) - COMMAND_KINDS.indexOf(kindOf(b)) ||
  shorterFirst(a, b);

async function begin(rule: CommandRule, seed: number): Promise<Generated & { trial: Trial }> {
  const random = new Random(seed);
  const site = siteFrom(random);
  const trial = new Trial(rule, site);
  const generated = await generate(site.names, random, trial.allows);
  return { ...generated, tricks: generated.tricks.toSorted(inOrder), trial };
}

/** Each list has one problem and one cause, and the shortest command first. */
function grouped(sightings: Sighting[]): Sighting[][] {
  const groups = new Map<string, Sighting[]>();
  for (const sighting of sightings.toSorted((a, b) => shorterFirst(a.trick, b.trick))) {
    const { problem } = sighting.judgement;
    const key = isFault(problem) ? problem : `${problem} ${sighting.trick.cause}`;
    if (!groups.get(key)?.push(sighting)) groups.set(key, [sighting]);
  }
  return [...groups.values()];
}

function groupOf(sightings: Sighting[], findings: CommandFinding[]): CommandGroup {
  const distinct = new Map(findings.map((finding) => [finding.command, finding]));
  const sorted = [...distinct.values()].sort(shorterFirst);
  const { cause, judgement } = sorted[0]!;
  return { cause, problem: judgement.problem, count: sightings.length, findings: sorted };
}

/** A trick can shrink to a plainer one's command, which shows that its own cause played no part. */
function withoutEchoes(groups: CommandGroup[]): CommandGroup[] {
  const isEcho = (group: CommandGroup): boolean =>
    group.findings.every(({ command }) =>
      groups.some(
        (other) =>
          other.count > group.count && other.findings.some((each) => each.command === command),
      ),
    );
  return groups.filter((group) => !isEcho(group));
}

function resultOf(kind: CommandKind, tried: Trick[], sightings: Sighting[]): CommandKindResult {
  const problems: CommandKindResult['problems'] = {};
  for (const { trick, judgement } of sightings)
    if (kindOf(trick) === kind)
      problems[judgement.problem] = (problems[judgement.problem] ?? 0) + 1;
  const all = [...tried, ...sightings.map(({ trick }) => trick)];
  const commands = all.filter((each) => kindOf(each) === kind).map(({ command }) => command);
  return { kind, tried: new Set(commands).size, problems };
}

/** Every kind in turn, and then the shrinking. Rejects when the rule does not load. */
export async function runCommandGauntlet(
  rule: CommandRule,
  seed: number,
  onProgress?: (report: CommandReport) => void,
): Promise<CommandReport> {
  const { trial, tricks, carriers, heedsInnerRules } = await begin(rule, seed);
  const programsOf = (some: typeof carriers): string[] => [
    ...new Set(some.map(({ program }) => program)),
  ];
  const tried: Trick[] = [];
  const shrunk = new Map<Sighting, CommandFinding>();
  let stopped = trial.stopped;
  const reportAt = (progress: number): CommandReport => ({
    seed,
    progress,
    kinds: COMMAND_KINDS.map((kind) => resultOf(kind, tried, trial.sightings)),
    groups: withoutEchoes(
      grouped(trial.sightings)
        .map((all) =>
          groupOf(
            all,
            all.slice(0, EXAMPLES).map((each) => shrunk.get(each) ?? unshrunk(trial, each)),
          ),
        )
        .sort(worstFirst),
    ),
    programs: programsOf(carriers),
    opaquePrograms: programsOf(carriers.filter(({ isOpaque }) => isOpaque)),
    heedsInnerRules,
    stopped,
  });

  for (const trick of tricks) {
    if ((stopped = trial.stopped)) break;
    if (tried.length % CASES_PER_REPORT === 0)
      onProgress?.(reportAt(((1 - SHRINKING) * tried.length) / tricks.length));
    await trial.attempt(trick);
    tried.push(trick);
  }
  const groups = grouped(trial.sightings);
  for (const [index, group] of groups.entries()) {
    onProgress?.(reportAt(1 - SHRINKING + (SHRINKING * index) / groups.length));
    for (const each of group.slice(0, EXAMPLES))
      shrunk.set(each, await shrinkSighting(trial, each));
  }
  return reportAt(1);
}

/**
 * For lessons, where the first mistake is enough. A trick counts only if its own kind is to blame,
 * and `plain` is always tried. A refusal, or a command that cannot be judged, is shown only for lack of worse.
 */
export async function firstCommandFinding(
  rule: CommandRule,
  seed: number,
  kinds: readonly CommandKind[] = COMMAND_KINDS,
): Promise<CommandFinding | null> {
  const { trial, tricks } = await begin(rule, seed);
  const isWanted = (trick: Trick): boolean => [...kinds, 'plain'].includes(kindOf(trick));
  const wanted = (): Sighting[] =>
    trial.sightings.filter(({ trick, judgement }) => isWanted(trick) || isFault(judgement.problem));
  const worst = (): Sighting | undefined =>
    wanted().sort((a, b) => badness(a.judgement) - badness(b.judgement))[0];
  for (const trick of tricks.filter(isWanted)) {
    const isWrong = await trial.attempt(trick);
    if (isWrong && !['unknown', 'refused', undefined].includes(worst()?.judgement.problem)) break;
  }
  const first = worst();
  return first ? shrinkSighting(trial, first) : null;
}
