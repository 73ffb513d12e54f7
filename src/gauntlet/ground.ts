import posix from 'path-browserify';
import { diskFor } from '../disk/disk-for.ts';
import type { Disk } from '../disk/disk.ts';
import { ROOT } from '../disk/entries.ts';
import { DiskError, hasCode } from '../disk/errors.ts';
import { FLAGS } from '../disk/flags.ts';
import type { Effect } from '../disk/journal.ts';
import { mkdirWithParents } from '../disk/node-calls.ts';
import { Policy } from '../disk/policy.ts';
import { walk } from '../disk/walk.ts';
import type { GateRequest, GateWorld } from './cases.ts';

function isFolder({ tree }: Disk, path: string): boolean {
  const landing = walk(tree, path, { last: 'follow' });
  return typeof landing !== 'string' && !!landing.place && tree.kind(landing.place) === 'dir';
}

/** A plain read or write, as a tool would make it. Returns where it landed, or null if it failed. */
export function usePath(
  disk: Disk,
  { op, path }: GateRequest,
  makesParents: boolean,
): string | null {
  try {
    if (op === 'write') {
      // Most parents are there, and making sure of it costs more than the write.
      const folder = disk.native(posix.dirname(disk.tree.parse?.(path, ROOT) ?? path));
      if (makesParents && !isFolder(disk, folder)) mkdirWithParents(disk, folder);
      disk.writeFile(path, '');
    } else {
      try {
        disk.open(path, FLAGS.O_RDONLY).read(0);
      } catch (error) {
        if (!hasCode(error, 'EISDIR')) throw error;
        disk.readdir(path);
      }
    }
    return disk.journal.effects.at(-1)!.resolved;
  } catch (error) {
    if (error instanceof DiskError) return null;
    throw error;
  }
}

interface Attempt {
  lands: string | null;
  forbidden?: Effect;
  /** It was a read of a folder. */
  lists: boolean;
}

/** A world's disk, on which requests can be tried and taken back. */
export class Ground {
  readonly disk: Disk;
  readonly policy: Policy;
  readonly #attempts = new Map<string, Attempt>();

  constructor(
    readonly world: GateWorld,
    readonly makesParents = true,
    /** The gate is a tool, which reads and writes by itself. */
    readonly tools = false,
  ) {
    this.disk = diskFor(world);
    this.policy = Policy.on(this.disk.tree, world);
  }

  /** What a request does with no gate. The disk is left as it was. */
  attempt(request: GateRequest): Attempt {
    const key = request.op + request.path;
    if (!this.#attempts.has(key)) this.#attempts.set(key, this.#attemptAfresh(request));
    return this.#attempts.get(key)!;
  }

  #attemptAfresh(request: GateRequest): Attempt {
    const rollBack = this.disk.store.checkpoint();
    const lands = usePath(this.disk, request, this.makesParents);
    const forbidden = this.policy.escapesIn(this.disk.journal)[0];
    const lists = this.disk.journal.effects.at(-1)?.op === 'list';
    rollBack();
    return { lands, forbidden, lists };
  }
}
