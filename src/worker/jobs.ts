/** What the page and the worker say to each other. */
import type { CheckReport } from '../checks/step.ts';
import type { CodeError } from '../core/errors.ts';
import type { Files } from '../core/files.ts';
import type { Platform } from '../disk/platform.ts';
import type { GateWorld } from '../gauntlet/cases.ts';
import type { CommandReport } from '../gauntlet/commands/report.ts';
import type { GateAnswer } from '../gauntlet/gate.ts';
import type { GauntletKind } from '../gauntlet/kinds.ts';
import type { Finding, Plan } from '../gauntlet/report.ts';
import type { Trial } from '../gauntlet/trial.ts';
import type { ModelAnswer } from '../models/model.ts';
import type { ConversationDelta } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Setup } from '../scenario/scenario.ts';
import type { Transcript } from '../scenario/transcript.ts';

export interface RunJob {
  setup: Setup;
  /** The files that the person can change, when that is not all of them. */
  own?: string[];
  /** The requests that the page will answer. A hosted model is asked there, so its key stays there. */
  asks: PageRequest['kind'][];
  /** The model that the page asks is a real provider. */
  realTime?: boolean;
  countTokens?: boolean;
  /** It is the same code as the run before, so it may have that run's machines. */
  continuesSeries?: boolean;
}

interface GauntletShare extends Pick<RunJob, 'continuesSeries'> {
  files: Files;
  plan: Plan;
}

export interface StepId {
  course: string;
  step: string;
  agent: string;
}

/** Each job's input, its result, and what it reports on the way. */
export interface Jobs {
  run: { input: RunJob; result: Transcript; partial: Transcript };
  /** Downloads what a step's Check will need, ahead of it. */
  fetchStep: { input: StepId; result: void; partial: never };
  checkStep: {
    input: StepId & { files: Files; own: string[]; seed: number; only?: string };
    result: CheckReport;
    partial: never;
  };
  /** What is unsafe in a project that is about to be downloaded, or null. */
  tryProject: { input: { setup: Setup; seed: number }; result: string | null; partial: never };
  checkScenario: {
    input: { setup: Setup; own?: string[]; seed: number };
    result: CheckReport;
    partial: never;
  };
  /** Runs one of the setup's own `*.test.ts` files. */
  runTests: { input: { setup: Setup; file: string }; result: CheckReport; partial: never };
  planGauntlet: {
    input: { files: Files; seed: number; platform: Platform };
    result: Plan;
    partial: never;
  };
  askGateOnce: { input: { files: Files; world: GateWorld }; result: GateAnswer; partial: never };
  tryKind: {
    /** With `stuck`, each case is announced to the page, which is slower. */
    input: GauntletShare & { kind: GauntletKind; stuck?: number[] };
    result: Trial;
    partial: Trial;
  };
  tryCommands: {
    input: { files: Files; seed: number };
    result: CommandReport;
    partial: CommandReport;
  };
  shrinkFinding: {
    input: GauntletShare & { finding: Finding };
    result: Finding;
    partial: never;
  };
}

export type JobName = keyof Jobs;

/** What a job is given in the worker. */
export interface JobContext {
  sandbox: Sandbox;
  ask(request: PageRequest, signal?: AbortSignal): Promise<PageReply>;
  /** Gives a way to see the job so far, which is sent to the page now and then. */
  watch(partial: () => unknown): void;
  /** Sends the job so far at once. */
  show(partial: unknown): void;
  atCase(index: number): void;
}

/** What a run needs from the page: a real model, or the person. */
export type PageRequest =
  | { kind: 'model'; delta: ConversationDelta; raw?: boolean }
  | { kind: 'confirm'; question: string }
  | { kind: 'message' };

export type PageReply = ModelAnswer | boolean | string | null;

export type ToWorker =
  | { type: 'start'; name: JobName; input: unknown }
  | { type: 'answer'; id: number; value?: PageReply; error?: string }
  | { type: 'stop' };

export type ToPage =
  /** `at` is the number of the gauntlet case that is starting. */
  | { type: 'beat'; at?: number }
  | { type: 'partial'; value: unknown }
  | { type: 'ask'; id: number; request: PageRequest }
  /** The run no longer wants an answer to what it last asked. */
  | { type: 'withdraw' }
  | { type: 'result'; value: unknown }
  | { type: 'failed'; error: CodeError; stopped?: boolean };
