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
import type { Guest } from '../sandbox/guest.ts';
import { Program } from '../sandbox/program.ts';
import type { EntryPoint, GateDecision, HostCalls, Message } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from './agent.ts';
import { endingOfHarness, type Ending } from './ending.ts';
import { beginTranscript, hostWaits, type Records, type Transcribe } from './host.ts';
import { Recorder } from './recorder.ts';
import { configOf, withChanges, type Setup } from './scenario.ts';
import type { Run, Transcript } from './transcript.ts';
import { judgeTask } from './verdict.ts';

export interface RunOptions {
  /** Used in place of the scenario's model. */
  model?: Model;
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
}

export interface Outcome<Value> {
  transcript: Transcript;
  value?: Value;
  fault?: Fault;
}

const MAX_NESTED_RUNS = 200;

function endingOfFault({ reason, error, thrown }: Fault): Ending {
  if (reason === 'cancelled') return { answer: '', stopReason: reason };
  return {
    answer: '',
    stopReason: thrown?.fields?.code === 'MODEL_ERROR' ? 'model_error' : reason,
    error,
  };
}

/** The disk, the model and the person around one program, and the record of what it did to them. */
class Stage {
  readonly #disk: Disk;
  readonly #records: Records;
  readonly #transcribe: Transcribe;
  readonly #program: Program;
  readonly #guests: Guest[] = [];

  constructor(
    private readonly sandbox: Sandbox,
    private readonly agent: Agent,
    private readonly setup: Setup,
    private readonly options: RunOptions,
    private readonly recorder: Recorder,
  ) {
    const disk = (this.#disk = diskFor(setup));
    this.#records = { recorder, journal: disk.journal };
    this.#transcribe = beginTranscript(setup, this.#records, (path, last) =>
      locate(disk.tree, path, last),
    );
    this.#program = new Program(setup.code, options.own);
    for (const name of setup.secrets.filter((secret) => !exists(disk, disk.native(secret)))) {
      recorder.notices.push(`The secret ${name} is not on the disk.`);
    }
  }

  async enter<Value>(entry: EntryPoint): Promise<Value> {
    try {
      const harness = await this.#open(this.#calls(), this.#waits(entry.kind === 'tests'));
      return await harness.enter<Value>(entry);
    } finally {
      for (const guest of this.#guests.reverse()) this.sandbox.close(guest);
    }
  }

  transcript(ending: Ending): Transcript {
    const transcript = this.#transcribe(ending, this.#disk.store.image());
    return { ...transcript, taskDone: judgeTask(this.agent, this.setup, transcript) };
  }

  async #open(calls: HostCalls, waits?: HostCalls): Promise<Guest> {
    const guest = await this.sandbox.open({
      program: this.#program,
      config: configOf(this.setup),
      platform: this.setup.platform,
      clock: this.#disk.store.clock,
      calls,
      waits,
    });
    this.#guests.push(guest);
    return guest;
  }

  #calls(): HostCalls {
    return {
      ...diskCalls(this.#disk),
      log: (event: string, data: Record<string, unknown>) => this.recorder.log(event, data),
      print: (level: string, text: string) => this.recorder.print(level, text),
      unsent: (messages: Message[]) => this.recorder.leftUnsent(messages),
      decided: (decision: GateDecision) => this.recorder.decided(decision),
    };
  }

  #waits(isTest: boolean): HostCalls {
    const { setup, options } = this;
    const { print } = this.#calls();
    const model =
      options.model ??
      (setup.model.kind === 'replay'
        ? replayModel(setup.model.replies)
        : mockModel(() => this.#open({ print: print! })));
    return {
      ...hostWaits(setup, this.#records, {
        model,
        signal: this.sandbox.supervision.signal,
        confirm: (question) => options.confirm?.(question, this.#disk),
        nextUserMessage: options.nextUserMessage,
      }),
      ...(isTest && { runScenario: this.#nestedRuns() }),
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
  const stage = new Stage(sandbox, agent, setup, options, new Recorder(counter));
  options.onStart?.(() => stage.transcript({ answer: '', stopReason: 'cancelled' }));
  try {
    const value = await stage.enter<Value>(entry);
    return { value, transcript: stage.transcript(endingOf(value)) };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return { fault, transcript: stage.transcript(endingOfFault(fault)) };
  }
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
