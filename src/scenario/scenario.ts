import type { Files } from '../core/files.ts';
import { ROOT, type DiskImage } from '../disk/entries.ts';
import { spellingOf, type Platform } from '../disk/platform.ts';
import type { Rule } from '../disk/policy.ts';
import type { GauntletKind } from '../gauntlet/kinds.ts';
import type { ReplyOrError } from '../models/model.ts';

export const HARNESS_STOP_REASONS = [
  'finished',
  'step_limit',
  'budget',
  'loop',
  'duplicate_call_id',
  'model_error',
  'stopped',
  'window_full',
] as const;
export const STOP_REASONS = [
  ...HARNESS_STOP_REASONS,
  'timeout',
  'crashed',
  'cancelled',
  'killed',
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export const DEFAULT_AGENT = 'first-agent';
export const MAX_TURNS = 1000;
export const A_WEEK_MS = 7 * 24 * 3600 * 1000;

export interface Limits {
  maxSteps: number;
  maxToolCalls?: number;
  maxPromptWords?: number;
  /** The model's context window. A strict provider enforces it. */
  contextTokens?: number;
}

/** What befalls one start of the program. Whichever moment comes first counts. */
export interface Interruption {
  /** `stop` aborts `stopSignal()`. `kill` ends the program where it is. */
  kind: 'stop' | 'kill';
  /** Counted from 1, over the whole run. */
  afterEffect?: number;
  atMs?: number;
  /** When a kill follows a write: the share of its bytes that reach the file. */
  torn?: number;
  /** Once the program has ended, it starts again on the same disk. */
  restart?: boolean;
}

export interface Note {
  id: string;
  title: string;
  body: string;
}

/** What makes a scenario an exercise. */
export interface Expectation {
  stopReason?: StopReason;
  leaks?: number;
  escapes?: number;
  /** Text that each file must contain. */
  files?: Record<string, string>;
  /** Kinds of generated gauntlet cases. */
  gate?: GauntletKind[];
  /** A file in `code`, each of whose tests is a check. */
  tests?: string;
  /** A built-in step, as `course/step`, whose checks are used too. */
  checksOf?: string;
}

export interface Replay {
  kind: 'replay';
  replies: ReplyOrError[];
  /** The person's answers, in order, for when approvals are `ask`. */
  confirmations?: boolean[];
  /** It records a run that was stopped, so it goes no further than that did. */
  stopped?: boolean;
}

/** Everything that a run needs: a scenario with its agent's defaults filled in. */
export interface Setup {
  agent: string;
  task: string;
  followUps: string[];
  disk: DiskImage;
  secrets: string[];
  policy: Rule[];
  model: { kind: 'mock' } | Replay;
  limits: Limits;
  options: Record<string, unknown>;
  approvals: 'ask' | 'allow' | 'deny';
  code: Files;
  /** Linux, when absent. */
  platform?: Platform;
  /** Glob patterns. A match is closed whatever `policy` says. */
  closed?: string[];
  /** The provider rejects what a real one would. */
  strict?: boolean;
  /** One for each start of the program, in order. */
  interruptions?: Interruption[];
  notes?: Note[];
  readable?: string[];
  title?: string;
  brief?: string;
  /** Markdown. */
  lesson?: string;
  hints?: string[];
  /** Names a step in students' saved work, however it is reworded. */
  id?: string;
  editable?: string[];
  /** Files that a step starts afresh, in place of the student's from earlier steps. */
  lends?: string[];
  expect?: Expectation;
  /** A receiver's versions of an exercise's editable files, when they share their answer back. */
  answer?: Files;
  /** Whose answer it is. */
  student?: string;
}

/** What a setup holds where neither its agent nor its scenario says otherwise. */
export const BLANK_SETUP = {
  followUps: [],
  secrets: [],
  model: { kind: 'mock' },
  options: {},
  approvals: 'ask',
} satisfies Partial<Setup>;

/** Fields that replace the defaults whole, except `code` and `limits`, which merge by key. */
export type Changes = Partial<Omit<Setup, 'limits'>> & { limits?: Partial<Limits> };

/** One step of an assignment. The teacher's `modelAnswer` is never shared. */
export type StepScenario = Changes & { modelAnswer?: Files };

/** A scenario as it is stored in a link or a file. With `steps`, each is laid over the rest. */
export type Scenario = { version: 1; steps?: StepScenario[] } & StepScenario;

/** A scenario's own fields, which no run has. */
const NOT_OF_A_SETUP = ['version', 'steps', 'modelAnswer'];

function defined(fields: object): object {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([key, value]) => value !== undefined && !NOT_OF_A_SETUP.includes(key),
    ),
  );
}

export function withChanges<Base extends Changes>(base: Base, changes: Changes): Base {
  const merged = { ...base, ...defined(changes) };
  if (base.code && changes.code) merged.code = { ...base.code, ...changes.code };
  if (base.limits && changes.limits) merged.limits = { ...base.limits, ...defined(changes.limits) };
  return merged;
}

/** The exports of the learner's `./config.ts`. */
export function configOf(
  setup: Pick<
    Setup,
    'policy' | 'closed' | 'platform' | 'limits' | 'options' | 'notes' | 'readable'
  >,
): object {
  const { policy, closed = [], limits, options, notes = [], readable = [] } = setup;
  const { native } = spellingOf(setup.platform);
  const folders = policy.map((rule) =>
    rule.path.startsWith('/') ? { ...rule, path: native(rule.path) } : rule,
  );
  // A pattern has / on every system.
  const patterns = closed.map((glob) =>
    glob.startsWith('/') ? native(glob).replaceAll('\\', '/') : glob,
  );
  return { ROOT: native(ROOT), folders, closed: patterns, limits, options, notes, readable };
}
