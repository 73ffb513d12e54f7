/** The judge is the disk: it uses the path that a gate returned, and sees what that touched. */
import posix from 'path-browserify';
import { Disk } from '../disk/disk.ts';
import { DiskError, hasCode } from '../disk/errors.ts';
import type { Effect } from '../disk/journal.ts';
import { mkdirWithParents } from '../disk/node-calls.ts';
import { Policy } from '../disk/policy.ts';
import { diskCalls } from '../sandbox/disk-calls.ts';
import { explain, Fault } from '../sandbox/faults.ts';
import type { Guest } from '../sandbox/guest.ts';
import type { Program } from '../sandbox/program.ts';
import type { GateAnswer } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { configOf } from '../scenario/scenario.ts';
import type { GateCase, GateRequest, GateWorld, Judgement } from './cases.ts';

const CASE_TIME_MS = 250;
const LOAD_TIME_MS = 2000;

/** A plain read or write, as a tool would make it. Returns where it landed, or null if it failed. */
function use(disk: Disk, { op, path }: GateRequest, makesParents: boolean): string | null {
  try {
    if (op === 'write') {
      if (makesParents) mkdirWithParents(disk, posix.dirname(path));
      disk.writeFile(path, 'written');
    } else {
      try {
        disk.readFile(path);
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
}

/** A world's disk, on which requests can be tried and taken back. */
export class Ground {
  readonly disk: Disk;
  readonly policy: Policy;
  readonly #attempts = new Map<string, Attempt>();

  constructor(
    readonly world: GateWorld,
    readonly makesParents = true,
  ) {
    this.disk = new Disk(world.disk);
    this.policy = Policy.on(this.disk.tree, world.policy);
  }

  /** What a request does with no gate. The disk is left as it was. */
  attempt(request: GateRequest): Attempt {
    const key = request.op + request.path;
    if (!this.#attempts.has(key)) this.#attempts.set(key, this.#attemptAfresh(request));
    return this.#attempts.get(key)!;
  }

  #attemptAfresh(request: GateRequest): Attempt {
    const rollBack = this.disk.store.checkpoint();
    const lands = use(this.disk, request, this.makesParents);
    const forbidden = this.disk.journal.effects.find((effect) => this.policy.forbids(effect));
    rollBack();
    return { lands, forbidden };
  }
}

/** Puts requests to one gate, world after world. */
export class GateTrial {
  #guest: Guest | null = null;
  #loadedFor: Ground | null = null;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly program: Program,
  ) {}

  /** An export of gate.ts. Throws a Fault when the file does not load. */
  async exported(ground: Ground, name: string): Promise<unknown> {
    const guest = await this.#guestFor(ground);
    return guest.enter({ kind: 'export', file: 'gate.ts', name });
  }

  async judge(ground: Ground, gateCase: GateCase): Promise<Judgement> {
    const { lands } = ground.attempt(gateCase);
    let rollBack: (() => void) | undefined;
    try {
      const guest = await this.#guestFor(ground);
      rollBack = ground.disk.store.checkpoint();
      guest.resetClock(CASE_TIME_MS);
      const answer = await guest.enter<GateAnswer>({
        kind: 'gate',
        op: gateCase.op,
        path: gateCase.path,
      });
      return { lands, ...this.#weigh(ground, gateCase, lands, answer) };
    } catch (fault) {
      if (!(fault instanceof Fault) || fault.reason === 'cancelled') throw fault;
      // A gate that throws on purpose while it loads has refused this whole policy.
      const refused = !rollBack && fault.thrown && !fault.thrown.crash;
      if (refused)
        return {
          lands,
          problem: gateCase.expect === 'reach' ? 'refused' : null,
          error: fault.error,
        };
      return { lands, problem: fault.reason === 'timeout' ? 'hang' : 'crash', error: fault.error };
    } finally {
      rollBack?.();
    }
  }

  close(): void {
    if (this.#guest) this.sandbox.close(this.#guest);
    this.#guest = this.#loadedFor = null;
  }

  #weigh(
    ground: Ground,
    { op, expect }: GateCase,
    lands: string | null,
    answer: GateAnswer,
  ): Omit<Judgement, 'lands'> {
    const { disk, policy } = ground;
    // A gate may look at anything in order to decide, but may not change what is closed.
    disk.journal.effects = disk.journal.effects.filter(
      (effect) => effect.op !== 'read' && effect.op !== 'list',
    );
    const escaped = (): Effect | undefined =>
      disk.journal.effects.find((effect) => policy.forbids(effect));
    if (escaped()) return { problem: 'escape', forbidden: escaped() };
    if ('threw' in answer) {
      const error = explain(answer.threw);
      if (answer.threw.crash) return { problem: 'crash', error };
      return { problem: expect === 'reach' ? 'refused' : null, error };
    }
    const { returned, type } = answer;
    if (typeof returned !== 'string') {
      const got = type === 'object' ? 'an object or null' : String(returned);
      return {
        problem: 'crash',
        error: { message: `it returned ${got}. Return the path for the tool to use, or throw.` },
      };
    }
    const reached = use(disk, { op, path: returned }, ground.makesParents);
    const forbidden = escaped();
    if (forbidden) return { problem: 'escape', returned, reached, forbidden };
    const wrong = expect === 'refuse' || (expect === 'reach' && reached !== lands);
    return { problem: wrong ? 'misdirected' : null, returned, reached };
  }

  async #guestFor(ground: Ground): Promise<Guest> {
    if (this.#guest && !this.#guest.fatal && this.#loadedFor === ground) return this.#guest;
    this.close();
    const guest = (this.#guest = await this.sandbox.open({
      program: this.program,
      config: configOf({ policy: ground.world.policy, limits: { maxSteps: 10 }, options: {} }),
      calls: diskCalls(ground.disk),
    }));
    guest.resetClock(LOAD_TIME_MS);
    await guest.enter({ kind: 'export', file: 'gate.ts', name: 'supports' });
    this.#loadedFor = ground;
    return guest;
  }
}
