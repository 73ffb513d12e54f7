import { diskFor } from '../disk/disk-for.ts';
import type { Disk } from '../disk/disk.ts';
import { LimitError } from '../disk/errors.ts';
import { exists } from '../disk/node-calls.ts';
import { locate } from '../disk/policy.ts';
import { mockModel } from '../models/mock.ts';
import type { Model } from '../models/model.ts';
import { replayModel } from '../models/replay.ts';
import { TokenCounter } from '../models/tokens.ts';
import { diskCalls } from '../sandbox/disk-calls.ts';
import { Fault } from '../sandbox/faults.ts';
import type { Guest, GuestSetup } from '../sandbox/guest.ts';
import { Program } from '../sandbox/program.ts';
import type {
  EntryPoint,
  GateDecision,
  HostCalls,
  HostWaits,
  Message,
  Ruling,
  AskOptions,
  ConversationDelta,
  TestResult,
} from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from './agent.ts';
import { endingOfHarness, type Ending } from './ending.ts';
import { beginTranscript, hostWaits, type Transcribe, type Waits } from './host.ts';
import { Interrupter } from './interrupter.ts';
import { Recorder } from './recorder.ts';
import { configOf, withChanges, type Interruption, type Setup } from './scenario.ts';
import type { Run, Transcript } from './transcript.ts';
import { judgeTask } from './verdict.ts';

export interface RunOptions {
  /** Used in place of the scenario's model. */
  model?: Model;
  /** That model is a real provider, so a harness that does its own waiting must really wait. */
  realTime?: boolean;
  /** Answers `confirm` when approvals are `ask`. Without it, the answer is no. */
  confirm?(question: string, disk: Disk): boolean | Promise<boolean>;
  /** Asked once the scenario's own follow-ups have run out. */
  nextUserMessage?(): Promise<string | null>;
  /** The files that the learner can change, when that is not all of them. Errors are placed in these. */
  own?: readonly string[];
  /** Overrides the agent's `countsTokens`. */
  countTokens?: boolean;
  /** Given a way to see the run so far, for showing it live. */
  onStart?(snapshot: () => Transcript): void;
  /** Hears of each scenario that a test has run. */
  onNestedRun?(run: Run): void;
  /** Hears of a test file's tests, and then of each one's end. True from `tested` skips the rest. */
  watchTests?: { declared(names: string[]): void; tested(result: TestResult): boolean };
}

export interface Outcome<Value> {
  transcript: Transcript;
  value?: Value;
  fault?: Fault;
}

const MAX_NESTED_RUNS = 200;

function endingOfFault({ reason, error, thrown }: Fault): Ending {
  if (reason === 'cancelled' || reason === 'killed') return { answer: '', stopReason: reason };
  return {
    answer: '',
    stopReason: thrown?.fields?.code === 'MODEL_ERROR' ? 'model_error' : reason,
    error,
  };
}

/** The disk, the model and the person around one program, and the record of what it did to them. */
class Stage {
  readonly #disk: Disk;
  readonly #recorder: Recorder;
  readonly #waits: Waits;
  readonly #transcribe: Transcribe;
  readonly #program: Program;
  /** Like a provider, it outlives a restart. */
  #mock: Guest | undefined;
  #harness: Guest | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly agent: Agent,
    private readonly setup: Setup,
    private readonly options: RunOptions,
    counter: TokenCounter | null,
  ) {
    const disk = (this.#disk = diskFor(setup));
    const { clock } = disk.store;
    const recorder = (this.#recorder = new Recorder(counter, disk.journal, () => clock.elapsed));
    recorder.stopwatch.isOn = !!setup.interruptions?.length;
    this.#waits = hostWaits(setup, recorder, {
      model: options.model ?? this.#scriptedModel(),
      confirm: (question) => options.confirm?.(question, disk),
      nextUserMessage: options.nextUserMessage,
    });
    this.#transcribe = beginTranscript(setup, recorder, (path, last) =>
      locate(disk.tree, path, last),
    );
    this.#program = new Program(setup.code, options.own);
    for (const name of setup.secrets.filter((secret) => !exists(disk, disk.native(secret)))) {
      recorder.notices.push(`The secret ${name} is not on the disk.`);
    }
  }

  /** Starts the program, and starts it again after each interruption that asks for that. */
  async play<Value>(
    entry: EntryPoint,
    endingOf: (value: unknown) => Ending,
  ): Promise<Outcome<Value>> {
    // They are meant for the scenarios that tests run, and not for the tests.
    const plans = entry.kind === 'tests' ? [] : [...(this.setup.interruptions ?? [])];
    try {
      for (;;) {
        const plan = plans.shift();
        const { wasInterrupted, ...outcome } = await this.#start<Value>(entry, plan);
        const ending = outcome.fault ? endingOfFault(outcome.fault) : endingOf(outcome.value);
        // A fault in the code must not be hidden by the next start.
        const hasFailed = outcome.fault ? outcome.fault.reason !== 'killed' : !!ending.error;
        if (!wasInterrupted || !plan?.restart || hasFailed)
          return { ...outcome, transcript: this.transcript(ending) };
        this.#recorder.restarted(ending);
        this.#waits.restart();
      }
    } finally {
      // In this order, the next harness gets the machine that may have loaded zod.
      for (const guest of [this.#mock, this.#harness]) if (guest) this.sandbox.close(guest);
    }
  }

  transcript(ending: Ending): Transcript {
    const transcript = this.#transcribe(ending, this.#disk.store.image());
    return { ...transcript, taskDone: judgeTask(this.agent, this.setup, transcript) };
  }

  async #start<Value>(
    entry: EntryPoint,
    plan: Interruption | undefined,
  ): Promise<Omit<Outcome<Value>, 'transcript'> & { wasInterrupted: boolean }> {
    const interrupter =
      plan &&
      new Interrupter(plan, this.#disk.journal, (wasTorn) =>
        this.#recorder.interrupted(plan.kind, wasTorn),
      );
    const onDisk = diskCalls(this.#disk);
    const calls = { ...(interrupter?.watching(onDisk) ?? onDisk), ...this.#reports() };
    // An earlier start's machine is not lent out as it is: its globals would survive.
    if (this.#harness) this.sandbox.discard(this.#harness);
    this.#harness = undefined;
    try {
      const harness = (this.#harness = await this.#open({
        calls,
        waits: this.#awaited(entry.kind === 'tests', interrupter),
        isolated: 'trusted' in entry,
      }));
      interrupter?.attach(harness);
      const value = await harness.enter<Value>(entry);
      return { value, wasInterrupted: !!interrupter?.hasStruck };
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      return { fault, wasInterrupted: !!interrupter?.hasStruck };
    } finally {
      if (interrupter?.hasStruck) this.#harness?.schedule.abortAll();
    }
  }

  #open(offered: Pick<GuestSetup, 'calls' | 'waits' | 'isolated'>): Promise<Guest> {
    return this.sandbox.open({
      program: this.#program,
      config: configOf(this.setup),
      platform: this.setup.platform,
      clock: this.#disk.store.clock,
      ...offered,
      keepsRealTime: () => !!this.options.realTime && this.#recorder.stopwatch.isOn,
    });
  }

  #scriptedModel(): Model {
    const { model } = this.setup;
    if (model.kind === 'replay') return replayModel(model.replies);
    return mockModel(
      async () => (this.#mock = await this.#open({ calls: { print: this.#reports().print! } })),
    );
  }

  #reports(): HostCalls {
    const recorder = this.#recorder;
    return {
      log: (event: string, data: Record<string, unknown>) => recorder.log(event, data),
      print: (level: string, text: string) => recorder.print(level, text),
      unsent: (messages: Message[]) => recorder.leftUnsent(messages),
      leftOut: (messages: Message[]) => recorder.leftOut(messages),
      decided: (decision: GateDecision) => recorder.decided(decision),
      ruled: (ruling: Ruling) => recorder.ruled(ruling),
      ...this.options.watchTests,
    };
  }

  #awaited(isTest: boolean, interrupter: Interrupter | undefined): HostWaits {
    const { askModel, confirm, nextUserMessage } = this.#waits;
    const runScenario = this.#nestedRuns();
    return {
      askModel: (wait, delta: ConversationDelta, options: AskOptions) =>
        askModel(delta, { ...options }, wait),
      confirm: (_wait, question: unknown) => confirm(question),
      nextUserMessage,
      runShell: async (wait, command: unknown) => {
        const { runShell, memoryWorld } = await import('./memory-shell.ts');
        const world = memoryWorld(this.#disk);
        const disk = interrupter?.watching(world.disk) ?? world.disk;
        return runShell(
          { ...world, disk },
          this.#recorder,
          String(command),
          wait,
          this.sandbox.supervision.onBeat,
        );
      },
      ...(isTest && { runScenario: (_wait, changes: object) => runScenario(changes) }),
    };
  }

  #nestedRuns(): (changes: object) => Promise<Transcript> {
    let runs = 0;
    return async (changes) => {
      if (++runs > MAX_NESTED_RUNS)
        throw new LimitError('The tests ran more than 200 scenarios, the limit.');
      const { testChanges } = await import('./validate.ts');
      const { own, countTokens, onNestedRun } = this.options;
      const setup = withChanges(
        this.setup,
        testChanges({ platform: this.setup.platform, ...changes }),
      );
      const transcript = await run(this.sandbox, this.agent, setup, { own, countTokens });
      onNestedRun?.({ setup, transcript });
      return transcript;
    };
  }
}

/** Runs any entry point of a setup's code in that setup's world. */
export async function execute<Value>(
  sandbox: Sandbox,
  agent: Agent,
  setup: Setup,
  entry: EntryPoint,
  options: RunOptions = {},
  endingOf: (value: unknown) => Ending = () => ({ answer: '', stopReason: 'finished' }),
): Promise<Outcome<Value>> {
  const counter = (options.countTokens ?? agent.countsTokens) ? await TokenCounter.load() : null;
  const stage = new Stage(sandbox, agent, setup, options, counter);
  options.onStart?.(() => stage.transcript({ answer: '', stopReason: 'cancelled' }));
  return stage.play<Value>(entry, endingOf);
}

/** Runs the harness on the task. Whatever the code does, the result is a transcript. */
export async function run(
  sandbox: Sandbox,
  agent: Agent,
  setup: Setup,
  options: RunOptions = {},
): Promise<Transcript> {
  const entry: EntryPoint = { kind: 'call', file: 'harness.ts', name: 'run', args: [setup.task] };
  return (await execute(sandbox, agent, setup, entry, options, endingOfHarness)).transcript;
}
