import { untrack } from 'svelte';
import type { Failure } from '../../checks/failure.ts';
import type { CheckReport } from '../../checks/step.ts';
import { messageOf, type CodeError } from '../../core/errors.ts';
import type { GateRequest } from '../../gauntlet/cases.ts';
import type { Connection } from '../../models/hosted/connection.ts';
import type { Setup } from '../../scenario/scenario.ts';
import { JobFailed } from '../../worker/client.ts';
import type { PaneId } from '../common/Panes.svelte';
import { modelChoice } from '../model/model-choice.svelte.ts';
import { liveRun, type LiveOptions, type Prompt, type ShownRun } from './live-run.ts';

/** The page is asking whether a real model may be used. null cancels. */
export interface Consent {
  connection: Connection;
  runs: number;
  foreign: boolean;
  decide(choice: Connection | 'scripted' | null): void;
}

/** Where the world pane should open a run. */
export interface Focus {
  turn?: number;
  request?: GateRequest;
}

/** The state of one screen's work: its run, its check, and the one Stop that ends either. */
export class Bench {
  pane = $state<PaneId>('text');
  runStatus = $state<'idle' | 'running' | 'done'>('idle');
  checkStatus = $state<'idle' | 'running' | 'passed' | 'failed'>('idle');
  /** Stop ended the last check, and nothing has been edited since. */
  wasCheckStopped = $state(false);
  shown = $state.raw<{ run: ShownRun; focus: Focus } | null>(null);
  report = $state.raw<CheckReport | null>(null);
  prompt = $state.raw<Prompt | null>(null);
  consent = $state.raw<Consent | null>(null);
  /** Marked on its line in the editor. */
  codeError = $state.raw<CodeError | null>(null);
  /** Why the last job gave no result. */
  problem = $state<string | null>(null);
  #job = $state.raw<AbortController | null>(null);
  #edits = 0;
  #trusted: { connection: Connection; code: unknown } | null = null;

  constructor(
    /**
     * Truthy when the code came from a link or a file, so that a real model needs the user's
     * consent. Consent lasts only while this stays the same.
     */
    private readonly foreignCode: () => unknown = () => false,
    /** The files that the person can change, when that is not all of them. Errors are placed in these. */
    private readonly ownFiles?: () => string[],
  ) {}

  get busy(): boolean {
    return this.#job !== null;
  }

  stop = (): void => {
    this.#job?.abort();
    this.consent?.decide(null);
  };

  /** Resets the check whenever `read` gives something new, whoever made the edit. Call it as a component starts. */
  follow(read: () => unknown): void {
    const edits = $derived(JSON.stringify(read()));
    $effect(() => {
      void edits;
      untrack(() => this.edited());
    });
  }

  edited(): void {
    this.#edits++;
    this.wasCheckStopped = false;
    if (this.checkStatus !== 'running') this.checkStatus = 'idle';
    this.codeError = this.problem = null;
  }

  /** The scenario has changed, so old results go. Work under way goes on with the one that it has. */
  clear(): void {
    this.edited();
    if (this.runStatus === 'running') return;
    this.runStatus = 'idle';
    this.shown = this.report = null;
  }

  /** Another scenario has taken this one's place. */
  reset(): void {
    this.stop();
    this.runStatus = 'idle';
    this.clear();
  }

  show = (run: ShownRun, focus: Focus = {}): void => {
    this.shown = { run, focus };
    this.pane = 'world';
  };

  run(setup: Setup, options: Pick<LiveOptions, 'person' | 'chat'> = {}): Promise<void> {
    return this.#perform(async (signal) => {
      const connection = options.person ? 'scripted' : await this.#connectionFor([setup], false);
      if (!connection) return;
      [this.runStatus, this.shown, this.pane] = ['running', null, 'world'];
      const onUpdate = (run: ShownRun): void =>
        void (this.shown = signal.aborted ? this.shown : { run, focus: {} });
      const onPrompt = (prompt: Prompt | null): void => void (this.prompt = prompt);
      try {
        const run = await liveRun(setup, {
          ...options,
          own: this.ownFiles?.(),
          connection,
          signal,
          onUpdate,
          onPrompt,
        });
        // A reset during the run has put another scenario on the screen.
        if (this.runStatus !== 'running') return;
        [this.runStatus, this.shown, this.codeError] = [
          'done',
          { run, focus: {} },
          run.transcript.error ?? null,
        ];
      } finally {
        if (this.runStatus === 'running') this.runStatus = 'idle';
      }
    });
  }

  /** For tables. Nobody is asked to confirm anything, a stopped run is left out, and a refusal ends it. */
  runAll(
    setups: Setup[],
    onRun: (run: ShownRun, index: number) => unknown,
    countTokens = true,
  ): Promise<void> {
    return this.#perform(async (signal) => {
      const connection = await this.#connectionFor(setups, true);
      for (const [index, setup] of connection ? setups.entries() : []) {
        const run = await liveRun(setup, {
          connection: connection!,
          signal,
          countTokens,
          continuesSeries: index > 0,
        });
        if (signal.aborted) return;
        await onRun(run, index);
        if (run.refusal !== undefined || signal.aborted) return;
      }
    });
  }

  /** `judge` gives whether it passed. A verdict on code that has been edited since is not shown as one. */
  judge(judge: (signal: AbortSignal) => Promise<boolean>): Promise<void> {
    return this.#perform(async (signal) => {
      const edits = this.#edits;
      let status: typeof this.checkStatus = 'idle';
      this.checkStatus = 'running';
      try {
        status = (await judge(signal)) ? 'passed' : 'failed';
      } catch (error) {
        if (!signal.aborted) status = 'failed';
        this.report = null;
        throw error;
      } finally {
        this.wasCheckStopped = signal.aborted && status === 'idle';
        this.checkStatus = edits === this.#edits ? status : 'idle';
      }
    });
  }

  check(
    getReport: (signal: AbortSignal) => Promise<CheckReport>,
    onPassed?: () => void,
  ): Promise<void> {
    return this.judge(async (signal) => {
      this.pane = 'code';
      const { results, passed } = (this.report = await getReport(signal));
      const failure = results.find((result) => result.failure)?.failure;
      this.codeError =
        results.find((result) => result.failure?.error?.file)?.failure?.error ?? null;
      // The verdict is drawn first; the world pane can follow a moment later.
      setTimeout(() => this.#showFailure(failure));
      if (passed) onPassed?.();
      return passed;
    });
  }

  #showFailure(failure: Failure | undefined): void {
    if (this.runStatus === 'running' || !this.report) return;
    if (failure?.run)
      this.shown = {
        run: { ...failure.run, source: 'check' },
        focus: { request: failure.request },
      };
    else if (this.shown?.run.source === 'check') this.shown = null;
  }

  async #perform(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (this.#job) return;
    const { signal } = (this.#job = new AbortController());
    this.codeError = this.problem = null;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = messageOf(error);
      if (error instanceof JobFailed) this.codeError = error.error;
    } finally {
      this.#job = this.prompt = null;
    }
  }

  async #connectionFor(
    setups: Setup[],
    showCost: boolean,
  ): Promise<Connection | 'scripted' | null> {
    const { connection } = modelChoice;
    const runs = setups.filter(({ model }) => model.kind === 'mock').length;
    if (!connection || runs === 0) return 'scripted';
    const code = this.foreignCode();
    const foreign =
      !!code && (this.#trusted?.connection !== connection || this.#trusted.code !== code);
    if (!foreign && !showCost) return connection;
    const choice = await new Promise<Connection | 'scripted' | null>(
      (decide) => (this.consent = { connection, runs, foreign, decide }),
    );
    this.consent = null;
    // A cap that was lowered for this scenario must be asked about again, not silently raised.
    if (choice && choice !== 'scripted' && choice.caps.tokens >= connection.caps.tokens)
      this.#trusted = { connection, code };
    return choice;
  }
}
