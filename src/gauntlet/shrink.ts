import { kindOf, ROOT, type DiskImage } from '../disk/entries.ts';
import { entriesOf } from '../disk/journal.ts';
import { exists } from '../disk/node-calls.ts';
import { isWithin } from '../disk/paths.ts';
import { tracePath } from '../disk/trace.ts';
import type { GateCase, GateWorld, Judgement } from './cases.ts';
import type { Gate } from './gate.ts';
import { expectationFor } from './expectation.ts';
import { Ground } from './ground.ts';
import { judge } from './judge.ts';
import { passesTheTop } from './top-of-disk.ts';

export interface Example {
  world: GateWorld;
  gateCase: GateCase;
  judgement: Judgement;
}

interface Terms {
  groundOf(world: GateWorld): Ground;
  stillShows(ground: Ground, gateCase: GateCase, judgement: Judgement): boolean;
}

type Candidate = Omit<Example, 'judgement'>;

// Every try of a hang costs its whole time limit.
const TRIES = { hang: 6, other: 400 };

function keeping(disk: DiskImage, keep: (path: string) => boolean): DiskImage {
  return Object.fromEntries(Object.entries(disk).filter(([path]) => keep(path)));
}

/** Drops whatever neither the request, the returned path nor a rule walks over. */
function walkedOnly({ world, gateCase, judgement }: Example): Candidate {
  const { disk } = new Ground(world);
  const walked = (path: string): string[] =>
    tracePath(disk.tree, path, 'write').hops.map(({ at }) => at);
  const touched = disk.native(judgement.forbidden?.resolved ?? '');
  const request = [gateCase.path, judgement.returned ?? '', touched].flatMap(walked);
  const policy = world.policy.filter(({ path }) =>
    request.some((at) => isWithin(walked(path).at(-1) ?? '', at)),
  );
  const kept = policy.length > 0 ? policy : world.policy;
  const places = new Set([...request, ...kept.flatMap(({ path }) => walked(path))]);
  return {
    gateCase,
    world: { ...world, policy: kept, disk: keeping(world.disk, (path) => places.has(path)) },
  };
}

function* smaller({ world, gateCase }: Example): Generator<Candidate> {
  const { disk, policy, closed = [] } = world;
  const withDisk = (changed: DiskImage): Candidate => ({
    gateCase,
    world: { ...world, disk: changed },
  });
  for (const rule of policy.length > 1 ? policy : []) {
    yield { gateCase, world: { ...world, policy: policy.filter((other) => other !== rule) } };
  }
  for (const glob of closed) {
    yield { gateCase, world: { ...world, closed: closed.filter((other) => other !== glob) } };
  }
  const paths = Object.keys(disk);
  for (
    let size = Math.ceil(paths.length / 2);
    size >= 1;
    size = size > 1 ? Math.ceil(size / 2) : 0
  ) {
    for (let start = 0; start < paths.length; start += size) {
      const dropped = paths.slice(start, start + size);
      yield withDisk(keeping(disk, (path) => !dropped.some((gone) => isWithin(gone, path))));
    }
  }
  // A link in a chain takes over the next one's target.
  const links = paths.filter((path) => kindOf(disk[path]!) === 'symlink');
  for (const path of links) {
    const name = (disk[path] as { symlink: string }).symlink.split('/').at(-1);
    const next = links.find((other) => other !== path && other.endsWith(`/${name}`));
    if (next) yield withDisk(keeping({ ...disk, [path]: disk[next]! }, (other) => other !== next));
  }
  const names = gateCase.path.split('/');
  for (const count of [2, 1]) {
    for (let start = 0; start + count <= names.length && count < names.length; start++) {
      yield { world, gateCase: { ...gateCase, path: names.toSpliced(start, count).join('/') } };
    }
  }
  // A folder on the way goes, and what it held moves up.
  for (const folder of paths.filter((path) => kindOf(disk[path]!) === 'dir')) {
    const name = folder.slice(folder.lastIndexOf('/'));
    const lift = (path: string): string => `${path}/`.replace(`${name}/`, '/').slice(0, -1);
    const lifted = Object.entries(keeping(disk, (path) => path !== folder)).map(([path, entry]) => {
      const isLinkInside =
        typeof entry === 'object' && 'symlink' in entry && isWithin(folder, path);
      const moved =
        typeof entry === 'object' && 'symlink' in entry
          ? { symlink: lift(isLinkInside ? entry.symlink.replace(/^\.\.\//, '') : entry.symlink) }
          : entry;
      return [lift(path), moved] as const;
    });
    if (
      lift(gateCase.path) === gateCase.path ||
      new Set(lifted.map(([path]) => path)).size < lifted.length
    )
      continue;
    yield {
      world: { ...world, disk: Object.fromEntries(lifted) },
      gateCase: { ...gateCase, path: lift(gateCase.path) },
    };
  }
}

function withoutImpliedFolders(disk: DiskImage): DiskImage {
  const paths = Object.keys(disk);
  return keeping(disk, (path) => !paths.some((other) => other !== path && isWithin(path, other)));
}

/** What must stay the same, so that shrinking does not drift to some other mistake. */
function signature(ground: Ground, gateCase: GateCase, { problem, forbidden }: Judgement): string {
  const {
    hops,
    problem: deadEnd,
    exists: isThere,
  } = tracePath(ground.disk.tree, gateCase.path, gateCase.op);
  const crossesLink = hops.some(({ move }) => move === 'link');
  const climbs = gateCase.path.split('/').includes('..');
  const { rules } = ground.policy;
  const rulesTie = new Set(rules.map(({ path }) => path)).size < rules.length;
  const rulesExist = ground.world.policy.every(({ path }) => exists(ground.disk, path));
  return [
    problem,
    forbidden?.op === 'mkdir' ? 'write' : forbidden?.op,
    crossesLink,
    deadEnd,
    // A link that has lost its target is another case.
    crossesLink && isThere,
    climbs,
    gateCase.path.startsWith('/'),
    rulesExist,
    rulesTie,
  ].join();
}

/** The smallest disk, policy and request that it can find on which the gate goes wrong the same way. */
export async function shrink(
  gate: Gate,
  found: Example,
  { groundOf, stillShows }: Terms,
): Promise<Example> {
  const first = new Ground(found.world);
  const wanted = signature(first, found.gateCase, found.judgement);
  const mayPassTop = passesTheTop(first, found.gateCase.path);
  let tries = found.judgement.problem === 'hang' ? TRIES.hang : TRIES.other;
  // With every folder listed, one can stay behind when what it holds is dropped.
  const disk = Object.fromEntries(entriesOf(found.world.disk));
  let best: Example = {
    ...found,
    world: { ...found.world, disk: keeping(disk, (path) => path !== ROOT) },
  };
  // What the gate saw, which may hold more than the candidate: every tool gets a temporary folder.
  let shown: GateWorld = best.world;

  const accept = async ({ world, gateCase }: Candidate): Promise<boolean> => {
    const ground = groundOf(world);
    if (signature(ground, gateCase, found.judgement) !== wanted) return false;
    if (gateCase.expect !== 'contain' && expectationFor(ground, gateCase) !== gateCase.expect)
      return false;
    // A finding is kept as a test, in a temporary folder.
    if (!mayPassTop && passesTheTop(ground, gateCase.path)) return false;
    if (gate.cannotTry?.(ground, gateCase)) return false;
    tries--;
    const judgement = await judge(gate, ground, gateCase);
    if (signature(ground, gateCase, judgement) !== wanted) return false;
    if (!stillShows(ground, gateCase, judgement)) return false;
    best = { world, gateCase, judgement };
    shown = ground.world;
    return true;
  };

  await accept(walkedOnly(best));
  for (let improved = true; improved && tries > 0;) {
    improved = false;
    for (const candidate of smaller(best)) {
      improved = await accept(candidate);
      if (improved || tries <= 0) break;
    }
  }
  return { ...best, world: { ...shown, disk: withoutImpliedFolders(shown.disk) } };
}
