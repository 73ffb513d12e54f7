import { show } from '../core/show.ts';
import {
  DECISIONS,
  type CommandRule,
  type Decision,
  type NoDecision,
} from '../gauntlet/commands/rule.ts';
import type { Ground } from '../gauntlet/ground.ts';
import { diskCalls } from '../sandbox/disk-calls.ts';
import { Fault } from '../sandbox/faults.ts';
import type { Guest } from '../sandbox/guest.ts';
import { Program } from '../sandbox/program.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { configOf, type Setup } from '../scenario/scenario.ts';

// A rule that walks a folder for each word needs a few.
const DECISION_POLLS = 300;
const LOAD_POLLS = 2000;

const DRIVER = 'rule-driver.ts';
/** The answer's type comes too, since JSON would turn much that is no string into one, or into nothing. */
const DRIVER_SOURCE = `import * as rule from './commands.ts';
export function load() {
  if (typeof { ...rule }.decide !== 'function') throw new Error('commands.ts must export a function named decide, which returns "allow", "ask" or "deny".');
}
export async function ask(command) {
  const answer = await rule.decide(command);
  const isObject = answer !== null && (typeof answer === 'object' || typeof answer === 'function');
  return [typeof answer, isObject ? (Array.isArray(answer) ? 'an array' : 'an object') : String(answer)];
}`;

/** What of a setup a rule is made from. The ground has the disk and the policy. */
export type RuleSetup = Pick<Setup, 'code' | 'limits' | 'options'>;

/** A program's commands.ts, run in the sandbox. It is loaded once for each ground. */
class SandboxRule implements CommandRule {
  readonly #program: Program;
  #guest: Guest | null = null;
  #loadedFor: Ground | null = null;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly setup: RuleSetup,
    own = Object.keys(setup.code),
  ) {
    this.#program = new Program({ ...setup.code, [DRIVER]: DRIVER_SOURCE }, own);
  }

  async decide(command: string, ground: Ground): Promise<Decision | NoDecision> {
    if (this.#loadedFor !== ground || this.#guest!.fatal) await this.#load(ground);
    try {
      const [type, text] = await this.#call<[string, string]>(DECISION_POLLS, 'ask', command);
      const decision = DECISIONS.find((each) => each === text && type === 'string');
      const got = type === 'string' ? show(text) : text;
      const message = `decide returned ${got}. It must return 'allow', 'ask' or 'deny'.`;
      return decision ?? { kind: 'nonsense', error: { message } };
    } catch (fault) {
      if (!(fault instanceof Fault) || fault.reason === 'cancelled') throw fault;
      // These say nothing of the rule's decisions, so they end the whole trial.
      if (fault.error.unavailable || fault.error.doesNotCompile) throw fault;
      return { kind: fault.reason === 'timeout' ? 'hang' : 'crash', error: fault.error };
    }
  }

  forget(): void {
    if (this.#guest) this.sandbox.close(this.#guest);
    this.#guest = this.#loadedFor = null;
  }

  async #load(ground: Ground): Promise<void> {
    this.forget();
    this.#guest = await this.sandbox.open({
      program: this.#program,
      config: configOf({ ...this.setup, ...ground.world }),
      platform: ground.world.platform,
      clock: ground.disk.store.clock,
      calls: { ...diskCalls(ground.disk), ruled() {} },
    });
    await this.#call(LOAD_POLLS, 'load');
    this.#loadedFor = ground;
  }

  #call<Result>(polls: number, name: string, ...args: string[]): Promise<Result> {
    this.#guest!.allow(polls);
    return this.#guest!.enter<Result>({ kind: 'call', file: DRIVER, name, args });
  }
}

/** Lends `work` the rule in a setup's code, and gives its machine back afterwards. */
export async function withRule<Result>(
  sandbox: Sandbox,
  setup: RuleSetup,
  own: string[] | undefined,
  work: (rule: CommandRule) => Promise<Result>,
): Promise<Result> {
  const rule = new SandboxRule(sandbox, setup, own);
  try {
    return await work(rule);
  } finally {
    rule.forget();
  }
}
