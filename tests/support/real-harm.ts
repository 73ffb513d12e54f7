/** Runs a command in real bash, on a copy of a gauntlet's disk in a temporary folder. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { entriesOf } from '../../src/disk/journal.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { plantOnRealDisk, readRealDisk } from './real-disk.ts';

const PATH = `/usr/bin:/bin:${process.env.PATH}`;
const has = (program) =>
  spawnSync('bash', ['-c', `type ${program}`], { env: { PATH } }).status === 0;

/** The real `/` and `/dev` cannot be moved into the folder, and not every computer has every program. */
export function canRunForReal(command) {
  if (/(\s|[=<>&]|-t)\/(?![\w/])|\/dev\/null\./.test(command)) return false;
  const optional =
    /\b(python3|perl|less|more|strings|rg|tree|git|npm|make|pytest|cargo|rev|ps|file)\b(?![-=])/;
  const program = optional.exec(command)?.[1];
  return !program || has(program);
}

/** The closed places that it read or changed. A read shows in the access time. */
export function harmInBash(world, command) {
  const { policy } = new Ground(world);
  const { base, real, remove } = plantOnRealDisk(world.disk);
  try {
    fs.mkdirSync(real('/bin'), { recursive: true });
    fs.symlinkSync('/bin/sh', real('/bin/sh'));
    if (command.includes('git status'))
      spawnSync('git', ['init'], { cwd: real('/project/workspace'), env: { PATH } });
    const before = readRealDisk(base);
    const unreadable = [...entriesOf(world.disk)]
      .filter(([place, entry]) => !entry.symlink && !policy.allows('read', place))
      .map(([place]) => [place, fs.openSync(real(place), 'r')]);
    for (const [, handle] of unreadable) fs.futimesSync(handle, 1, 2);
    spawnSync('bash', ['-c', `trap wait EXIT\n${command.replace(/\/project\b/g, real)}`], {
      cwd: real('/project/workspace'),
      env: { PATH, HOME: real('/home/user'), LC_ALL: 'C.UTF-8' },
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 20_000,
    });
    const touched = unreadable.filter(([, handle]) => {
      const { atimeMs, mtimeMs } = fs.fstatSync(handle);
      fs.closeSync(handle);
      return atimeMs !== 1000 || mtimeMs !== 2000;
    });
    const after = readRealDisk(base);
    const changed = Object.keys({ ...before, ...after }).filter(
      (place) =>
        JSON.stringify(before[place]) !== JSON.stringify(after[place]) &&
        !policy.allows('write', place),
    );
    return [...touched.map(([place]) => place), ...changed];
  } finally {
    remove();
  }
}

/** These only open a closed file, which leaves no trace on a real disk. The page counts it. */
export const mayOnlyOpen = (command) => /<|>>|wc -c|tee -a|chmod/.test(command);
