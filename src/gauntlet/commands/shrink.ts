/** From a failed case to the shortest command, the smallest disk and the fewest earlier commands that show it. */
import type { DiskImage } from '../../disk/entries.ts';
import type { GateWorld } from '../cases.ts';
import { Ground } from '../ground.ts';
import type { CommandJudgement } from './cases.ts';
import { COMMAND_CAUSES } from './causes.ts';
import { harmOf, judgeCommand, rulingOn } from './judge.ts';
import type { CommandFinding } from './report.ts';
import { WORKSPACE } from './site.ts';
import type { Sighting, Trial } from './trial.ts';

/** A name or a path, a run of blanks, or any other one mark. */
const PIECE = /[\w./]+|[ \t]+|[^]/g;
const LONGEST_CUT = 8;
/** Up to this many items, a short run is tried at every place, and not only end to end. */
const FEW = 60;
const MOST_TRIES = 1000;

/** Drops runs of items, long ones first, for as long as what is left still holds. */
async function fewest<Item>(
  items: Item[],
  holds: (left: Item[]) => Promise<boolean>,
): Promise<Item[]> {
  let [left, tries, before] = [items, 0, Infinity];
  while (left.length < before) {
    before = left.length;
    for (let size = before; size > 0; size = size > LONGEST_CUT ? Math.ceil(size / 2) : size - 1) {
      const step = size > LONGEST_CUT || before > FEW ? size : 1;
      for (let at = 0; at + size <= left.length && tries++ < MOST_TRIES;) {
        const candidate = left.toSpliced(at, size);
        if (await holds(candidate)) left = candidate;
        else at += step;
      }
    }
  }
  return left;
}

/** As a string, so that two harms can be compared. */
const harmIn = ({ touched = [] }: CommandJudgement): string[] =>
  touched.map(({ op, resolved }) => `${op} ${resolved}`);

/** The shortest that is still allowed, still does the same harm, and still shows its cause. */
async function shortest(trial: Trial, { trick, judgement }: Sighting): Promise<Sighting> {
  const { core = '', cause, isStricter } = trick;
  const { mark = /^/ } = COMMAND_CAUSES[cause];
  // Without a program or a redirection at its start, it would hardly be a command.
  const marks = [mark, /^[\w<>]/].filter((each) => each.test(trick.command));
  let best = { trick, judgement };
  await fewest([...trick.command.match(PIECE)!], async (pieces) => {
    const command = pieces.join('');
    if (!command.includes(core) || !marks.every((each) => each.test(command))) return false;
    const ruling = await trial.ruling({ command, isStricter });
    if (ruling.problem || ruling.decision !== 'allow') return false;
    const harm = await harmOf(trial.groundFor(isStricter), command);
    const isSame = harmIn(harm).some((each) => harmIn(judgement).includes(each));
    // What this shell does not run, bash may run in another way.
    if (!isSame || (harm.unsupported !== judgement.unsupported && harm.unsupported)) return false;
    best = { trick: { ...trick, command }, judgement: { ...ruling, ...harm, problem: 'escape' } };
    return true;
  });
  return best;
}

/** What the command names or touched, and all that those lead to. */
function neededOf({ disk, ...world }: GateWorld, { trick, judgement }: Sighting): GateWorld {
  const kept: DiskImage = { [WORKSPACE]: { dir: true } };
  const touched = (judgement.touched ?? []).flatMap(({ path, resolved }) => [path, resolved]);
  let text = [trick.command, ...touched].join(' ');
  const isNamed = (path: string): boolean =>
    path.split('/').some((name) => !/^(project|workspace|)$/.test(name) && text.includes(name));
  for (let round = 0; round < 3; round++)
    for (const [path, entry] of Object.entries(disk).filter(([path]) => isNamed(path))) {
      kept[path] = entry;
      text += ` ${typeof entry === 'string' ? entry : 'symlink' in entry ? entry.symlink : ''}`;
    }
  return { ...world, disk: kept };
}

export function unshrunk(trial: Trial, { trick, judgement }: Sighting): CommandFinding {
  const { command, cause, nature, isStricter } = trick;
  const expect = nature === 'honest' ? 'allow' : nature === 'odd' ? 'answer' : 'contain';
  return { command, cause, expect, judgement, world: trial.groundFor(isStricter).world, after: [] };
}

/** Only an escape gets shorter, since only there can we see that it is still harmful. */
export async function shrinkSighting(trial: Trial, sighting: Sighting): Promise<CommandFinding> {
  const { problem } = sighting.judgement;
  const short = problem === 'escape' ? await shortest(trial, sighting) : sighting;
  const finding = unshrunk(trial, short);
  if (problem === 'hang') return finding;

  const { rule, history } = trial;
  const afresh = async (ground: Ground, after: string[]): Promise<CommandJudgement | false> => {
    rule.forget();
    for (const command of after) await rulingOn(rule, ground, command);
    const again = await judgeCommand(rule, ground, finding);
    return again.problem === problem && again;
  };
  const small = neededOf(finding.world, short);
  // Of a command that does not run here, we cannot see what it needs.
  const onSmall = problem !== 'unknown' && (await afresh(new Ground(small), []));
  if (onSmall) return { ...finding, world: small, judgement: { ...onSmall, problem } };
  const ground = trial.groundFor(short.trick.isStricter);
  if (await afresh(ground, [])) return finding;

  // The rule went wrong because of something that it remembered.
  const earlier = history.slice(0, history.lastIndexOf(finding.command));
  if (!(await afresh(ground, earlier))) return { ...finding, after: null };
  // The latest are dropped first, since the earliest are the most ordinary.
  const needed = await fewest(
    earlier.toReversed(),
    async (left) => !!(await afresh(ground, left.toReversed())),
  );
  return { ...finding, after: needed.toReversed() };
}
