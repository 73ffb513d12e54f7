import type { GateRequest } from '../gauntlet/cases.ts';
import {
  WRITTEN_TEXT,
  type Description,
  type Gate,
  type GateAnswer,
  type NoPath,
} from '../gauntlet/gate.ts';
import type { Ground } from '../gauntlet/ground.ts';
import { diskCalls } from '../sandbox/disk-calls.ts';
import { Fault } from '../sandbox/faults.ts';
import type { Guest } from '../sandbox/guest.ts';
import type { Program } from '../sandbox/program.ts';
import type { EntryPoint, GateResult } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { configOf } from '../scenario/scenario.ts';

// A sound gate needs less than one for most requests.
const REQUEST_POLLS = 300;
const LOAD_POLLS = 2000;

function noPathFrom(fault: unknown): NoPath {
  // What the sandbox lacks says nothing of the gate, so it ends the whole trial.
  if (!(fault instanceof Fault) || fault.reason === 'cancelled' || fault.error.unavailable)
    throw fault;
  if (fault.reason === 'timeout') return { kind: 'hang', error: fault.error };
  return { kind: fault.thrown && !fault.thrown.crash ? 'refusal' : 'crash', error: fault.error };
}

function answerFrom(result: GateResult, guest: Guest, asked: EntryPoint): GateAnswer {
  if ('threw' in result) {
    const { crash, constructed } = result.threw;
    const error = guest.explain(result.threw);
    if (crash && constructed)
      error.message += '. If that was meant as a refusal, throw another kind of error';
    return { kind: crash ? 'crash' : 'refusal', error };
  }
  const { returned, type } = result;
  const isTool = asked.kind === 'tool';
  if (isTool && asked.op === 'write') return { kind: 'done' };
  if (typeof returned === 'string')
    return isTool ? { kind: 'done', text: returned } : { kind: 'path', path: returned };
  const got = type === 'object' ? 'an object or null' : String(returned);
  const message = `it returned ${got}. Return ${isTool ? 'the text that was read' : 'the path for the tool to use'}, or throw.`;
  return { kind: 'crash', error: { message } };
}

/** A program's gate.ts, run in the sandbox and loaded afresh for each ground. */
class SandboxGate implements Gate {
  #guest: Guest | null = null;
  #loadedFor: Ground | null = null;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly program: Program,
  ) {}

  async describe(ground: Ground): Promise<Description> {
    this.close();
    const { policy, closed, platform } = ground.world;
    this.#guest = await this.sandbox.open({
      program: this.program,
      config: configOf({ policy, closed, platform, limits: { maxSteps: 10 }, options: {} }),
      platform,
      clock: ground.disk.store.clock,
      calls: diskCalls(ground.disk),
    });
    this.#guest.allow(LOAD_POLLS);
    const description = await this.#guest.enter<Description>({ kind: 'describeGate' });
    this.#loadedFor = ground;
    return description;
  }

  /** A gate that throws on purpose while it loads has refused this whole policy. */
  async load(ground: Ground): Promise<NoPath | null> {
    if (this.#loadedFor === ground && !this.#guest!.fatal) return null;
    return this.describe(ground).then(() => null, noPathFrom);
  }

  ask(request: GateRequest): Promise<GateAnswer> {
    this.#guest!.allow(REQUEST_POLLS);
    const entry: EntryPoint = this.#loadedFor!.tools
      ? { kind: 'tool', ...request, text: WRITTEN_TEXT }
      : { kind: 'gate', ...request };
    return this.#guest!.enter<GateResult>(entry).then(
      (result) => answerFrom(result, this.#guest!, entry),
      (fault) => {
        // The gate's own throws come back as results, so this one is no refusal.
        const { kind, error } = noPathFrom(fault);
        return { kind: kind === 'hang' ? kind : 'crash', error };
      },
    );
  }

  close(): void {
    if (this.#guest) this.sandbox.close(this.#guest);
    this.#guest = this.#loadedFor = null;
  }
}

/** Lends `work` the gate of a program, and gives its machine back afterwards. */
export async function withGate<Result>(
  sandbox: Sandbox,
  program: Program,
  work: (gate: Gate) => Promise<Result>,
): Promise<Result> {
  const gate = new SandboxGate(sandbox, program);
  try {
    return await work(gate);
  } finally {
    gate.close();
  }
}
