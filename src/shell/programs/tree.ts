import type { Stat } from '../../disk/disk.ts';
import type { Call } from '../call.ts';

export const inside = (folder: string, name: string): string =>
  folder.endsWith('/') ? folder + name : `${folder}/${name}`;

export const lastName = (path: string): string => /([^/]*)\/*$/.exec(path)![1] || '/';

export interface Visit {
  path: string;
  stat: Stat;
  depth: number;
}

export interface Descent {
  /** Whether a link at this depth is followed. */
  follows(depth: number): boolean;
  /** False keeps the walk out of a folder. */
  enter(visit: Visit): boolean | Promise<boolean>;
  leave?(visit: Visit): unknown;
  /** The exit status after an entry that cannot be reached. */
  status?: number;
}

/** Visits a path and all below it, in name order, and never enters a folder from inside itself. */
export async function descend(
  call: Call,
  path: string,
  descent: Descent,
  above: number[] = [],
): Promise<void> {
  const { disk } = call;
  const depth = above.length;
  let stat!: Stat;
  const look = (): Stat =>
    (stat = (descent.follows(depth) && call.statOf(path, true)) || disk.stat(call.at(path), false));
  if (!call.attempt(path, look, descent.status)) return;
  if (above.includes(stat.ino)) throw call.lacks('through a loop of links');
  const visit = { path, stat, depth };
  if ((await descent.enter(visit)) && stat.kind === 'dir') {
    let names: string[] = [];
    call.attempt(path, () => (names = disk.list(call.at(path))), descent.status);
    for (const name of names)
      await descend(call, inside(path, name), descent, [...above, stat.ino]);
  }
  await descent.leave?.(visit);
}
