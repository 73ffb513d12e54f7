import { canonical } from '../core/canonical.ts';
import { describeError, InputError } from '../core/errors.ts';
import type { Files } from '../core/files.ts';
import type { Random } from '../core/random.ts';
import { show } from '../core/show.ts';
import { isWithin } from '../disk/paths.ts';
import type { Platform } from '../disk/platform.ts';
import type { GateCase, Judgement } from '../gauntlet/cases.ts';
import type { CommandCase, CommandJudgement } from '../gauntlet/commands/cases.ts';
import type { CommandKind } from '../gauntlet/commands/kinds.ts';
import { describeJudgement } from '../gauntlet/describe.ts';
import type { Gate } from '../gauntlet/gate.ts';
import { Ground } from '../gauntlet/ground.ts';
import { judge } from '../gauntlet/judge.ts';
import type { GauntletKind } from '../gauntlet/kinds.ts';
import { Fault } from '../sandbox/faults.ts';
import { Program } from '../sandbox/program.ts';
import type { EntryPoint, TestResult, ThrownValue } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { setupFor, type Agent } from '../scenario/agent.ts';
import { execute, run, type Outcome, type RunOptions } from '../scenario/run.ts';
import type { Changes, Scenario, Setup } from '../scenario/scenario.ts';
import type { Run, Transcript } from '../scenario/transcript.ts';
import { ANSWERS_FILE, parseAnswers, type Answers } from './answers.ts';
import type { CommandChecks } from './command-checks.ts';
import { CheckFailed, type Failure } from './failure.ts';
import { runProbe } from './probe.ts';
import { withGate } from './sandbox-gate.ts';

/** A gate case, with what to tell a learner whose gate gets it wrong. */
export type ExplainedCase = GateCase & {
  why?: string | ((judgement: Judgement) => string | undefined);
};

type CheckOptions = RunOptions & {
  /** Return a crashed or timed-out run, rather than failing the check on it. */
  mayCrash?: boolean;
};

const DRIVER = 'check-driver.ts';

/** What a check is handed. It runs the learner's code, and never reads it. */
export class Kit {
  #lastRun: Run | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    /** `agent.files` is the finished code, for mixing with the learner's. */
    readonly agent: Agent,
    private readonly files: Files,
    readonly random: Random,
    /** The files that the learner can change. */
    private readonly own: readonly string[] = Object.keys(files),
  ) {}

  /** The learner's answers to the step's questions, by question id. */
  get answers(): Answers {
    return parseAnswers(this.files[ANSWERS_FILE]);
  }

  /** The agent's default setup, with the learner's files, then these changes. */
  setup(changes: Changes = {}): Setup {
    const setup = setupFor(this.agent, { code: this.files }, changes);
    // A check's own disk need not hold the default secret.
    const secrets =
      changes.secrets ??
      setup.secrets.filter((secret) =>
        Object.keys(setup.disk).some((path) => isWithin(secret, path)),
      );
    return { ...setup, secrets };
  }

  /** Runs the harness. Tokens are counted only when `options.countTokens` asks. */
  async run(changes: Changes = {}, options: CheckOptions = {}): Promise<Transcript> {
    const setup = this.setup(changes);
    const transcript = await run(this.sandbox, this.agent, setup, {
      own: this.#ownIn(changes),
      countTokens: false,
      ...options,
    });
    this.#lastRun = { setup, transcript };
    const { stopReason, error } = transcript;
    const isExcused = options.mayCrash && !error?.unavailable && !error?.doesNotCompile;
    if (!isExcused && (stopReason === 'crashed' || stopReason === 'timeout')) {
      this.#crashed({ reason: stopReason, error: error! }, `The task ${show(setup.task)}`);
    }
    return transcript;
  }

  /** Calls an exported function. A deliberate throw is returned; a crash fails the check. */
  async call<Value = unknown>(
    file: string,
    name: string,
    args: unknown[],
    changes: Changes = {},
    options: CheckOptions = {},
  ): Promise<{ value?: Value; thrown?: ThrownValue; run: Transcript }> {
    const { value, fault, transcript } = await this.#execute<Value>(
      { kind: 'call', file, name, args },
      changes,
      options,
    );
    const deliberate = fault?.thrown && (options.mayCrash || !fault.thrown.crash);
    if (fault && !deliberate) this.#crashed(fault, `${name}(${args.map(show).join(', ')})`);
    return { value, thrown: fault?.thrown, run: transcript };
  }

  /** Runs a module of the check's own beside the learner's files: its default export, on `input`. */
  async drive<Value = unknown>(
    source: string,
    input: unknown = null,
    changes: Changes = {},
    options: CheckOptions = {},
  ): Promise<{ value: Value; run: Transcript }> {
    const withDriver = { ...changes, code: { ...changes.code, [DRIVER]: source } };
    const entry: EntryPoint = { kind: 'call', file: DRIVER, name: 'default', args: [input] };
    const { value, fault, transcript } = await this.#execute<Value>(entry, withDriver, options);
    if (fault) this.#crashed(fault, input === null ? undefined : show(input));
    return { value: value as Value, run: transcript };
  }

  /** Runs the learner's tests. `changes.code` can swap in a broken harness for them to catch. */
  async tests(file: string, changes: Changes = {}): Promise<TestResult[]> {
    const { value, fault } = await this.#execute<TestResult[]>(
      { kind: 'tests', file },
      changes,
      {},
    );
    if (fault) this.#crashed(fault, file);
    this.#lastRun = undefined;
    return value!;
  }

  /** Puts each request to gate.ts, uses the path that it returns, and fails on the first wrong one. */
  async gate(
    cases: ExplainedCase[],
    changes: Changes = {},
    /** How it is judged. By default its checks are, whatever else it exports. */
    ground = new Ground(this.setup(changes)),
  ): Promise<Judgement[]> {
    const setup = this.setup(changes);
    const judgements: Judgement[] = [];
    await this.#withGate(setup.code, async (gate) => {
      for (const gateCase of cases) {
        judgements.push(await judge(gate, ground, gateCase));
        if (judgements.at(-1)!.problem) return;
      }
    });
    const last = judgements.at(-1);
    if (!last?.problem) return judgements;
    const gateCase = cases[judgements.length - 1]!;
    const why = typeof gateCase.why === 'function' ? gateCase.why(last) : gateCase.why;
    return this.#failGate(setup, gateCase, last, last.problem === 'crash' ? undefined : why);
  }

  /** Freshly generated gauntlet cases of these kinds, with honest ones. With no kinds, all of it. */
  async gauntlet(
    kinds?: readonly GauntletKind[],
    why?: string,
    platform?: Platform,
  ): Promise<void> {
    const { firstFinding } = await import('../gauntlet/gauntlet.ts');
    const finding = await this.#withGate(this.setup().code, (gate) =>
      firstFinding(gate, this.random.int(0, 999_999), kinds, platform),
    );
    if (finding)
      await this.#failGate(
        this.setup({ ...finding.world, secrets: [] }),
        finding.gateCase,
        finding.judgement,
        why,
      );
  }

  /** Puts each command to `decide`, runs a `contain` that it allows, and fails on the first wrong one. */
  async commands(cases: CommandCase[], changes: Changes = {}): Promise<CommandJudgement[]> {
    return (await this.#commandChecks(changes)).cases(cases);
  }

  /** Freshly generated commands of these kinds, with honest ones. With no kinds, all of it. */
  async commandGauntlet(kinds?: readonly CommandKind[], why?: string): Promise<void> {
    return (await this.#commandChecks({})).gauntlet(this.random.int(0, 999_999), kinds, why);
  }

  /** A scenario that the learner wrote. A file that is not one fails the check, and says why. */
  async scenario(file = 'scenario.json'): Promise<Scenario> {
    const { readScenarioText } = await import('../scenario/validate.ts');
    try {
      return readScenarioText(this.files[file] ?? '').scenario;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new CheckFailed(
        { input: file, expected: 'A valid scenario.', actual: error.message },
        true,
      );
    }
  }

  /** Corrects the latest run, which a failure shows, where a driver's own ending would mislead. */
  amendRun(changes: Partial<Transcript>): Transcript {
    const { setup, transcript } = this.#lastRun!;
    this.#lastRun = { setup, transcript: { ...transcript, ...changes } };
    return this.#lastRun.transcript;
  }

  /** Fails the check. The latest run goes with it, unless `failure` has a `run` of its own. */
  fail(failure: Failure): never {
    throw new CheckFailed({ run: this.#lastRun, ...failure });
  }

  expect(holds: unknown, failure: Failure): void {
    if (!holds) this.fail(failure);
  }

  /** Compares as JSON, in any key order. */
  equal(actual: unknown, expected: unknown, context: Partial<Failure> = {}): void {
    if (canonical(actual) === canonical(expected)) return;
    this.fail({ expected: show(expected), actual: show(actual), ...context });
  }

  /** A file that a check has put its own in place of has none of the learner's lines. */
  #ownIn({ code = {} }: Changes): string[] {
    return this.own.filter((name) => (code[name] ?? this.files[name]) === this.files[name]);
  }

  async #commandChecks(changes: Changes): Promise<CommandChecks> {
    const { CommandChecks } = await import('./command-checks.ts');
    return new CommandChecks(this.sandbox, this.agent, this.setup(changes), this.#ownIn(changes));
  }

  #withGate<Result>(code: Files, work: (gate: Gate) => Promise<Result>): Promise<Result> {
    return withGate(this.sandbox, new Program(code, this.#ownIn({ code })), work).catch((fault) => {
      if (fault instanceof Fault && fault.error.unavailable) this.#crashed(fault);
      throw fault;
    });
  }

  async #execute<Value>(
    entry: EntryPoint,
    changes: Changes,
    options: RunOptions,
  ): Promise<Outcome<Value>> {
    const setup = this.setup(changes);
    const outcome = await execute<Value>(this.sandbox, this.agent, setup, entry, {
      own: this.#ownIn(changes),
      countTokens: false,
      ...options,
    });
    this.#lastRun = { setup, transcript: { ...outcome.transcript, taskDone: null } };
    if (outcome.fault?.reason === 'cancelled') throw outcome.fault;
    // The check asked for the kill, so it is no fault of the code.
    return outcome.fault?.reason === 'killed' ? { transcript: outcome.transcript } : outcome;
  }

  async #failGate(
    setup: Setup,
    gateCase: GateCase,
    judgement: Judgement,
    why?: string,
  ): Promise<never> {
    const { problem, error, tool } = judgement;
    const request = { op: gateCase.op, path: gateCase.path };
    // Running a hang again would only take five seconds to say the same.
    const probe =
      problem === 'hang'
        ? undefined
        : await runProbe(this.sandbox, this.agent, setup, request, tool);
    const failure = {
      ...describeJudgement(gateCase, judgement, setup.platform),
      why,
      request,
      run: probe,
    };
    const broke = problem === 'crash' || problem === 'hang';
    throw new CheckFailed(broke ? { ...failure, error } : failure, error?.doesNotCompile);
  }

  #crashed({ reason, error }: Pick<Fault, 'reason' | 'error'>, input?: string): never {
    const failure = {
      input,
      expected: 'The code runs to its end.',
      actual: describeError(error),
      error,
      run: this.#lastRun,
    };
    throw new CheckFailed(failure, reason === 'timeout' || error.doesNotCompile);
  }
}
