import type { Files } from '../core/files.ts';
import type { Comparison } from './comparison.ts';
import {
  BLANK_SETUP,
  DEFAULT_AGENT,
  withChanges,
  type Changes,
  type Scenario,
  type Setup,
} from './scenario.ts';
import type { Transcript } from './transcript.ts';

export interface Preset {
  id: string;
  title: string;
  /** One sentence on what to look for. */
  description: string;
  changes: Changes;
}

/** A switch in `options` that the playground offers as a menu. The first choice is the default. */
export interface OptionMenu {
  key: string;
  label: string;
  choices: { value: string | boolean; label: string }[];
}

/** What a course's `agent/agent.ts` exports by default. */
export interface AgentDefinition {
  title: string;
  /** Links leave out what equals these, so they can never change once released. */
  defaults: Pick<Setup, 'task' | 'disk' | 'policy' | 'limits'> & Changes;
  /** Shown under the task box: that the mock is scripted, and what it reacts to. */
  mockNote: string;
  presets: Preset[];
  /** The tools with sample arguments, offered by Be the model. */
  sampleCalls: { tool: string; args: Record<string, unknown> }[];
  /** How a person's tool call is sent when the agent wants raw text. */
  formatReply?(
    reply: { tool: string; args: unknown } | { answer: string },
    setup: Setup,
  ): string | undefined;
  /** For an agent that takes raw text: the tool and the input that a reply asks for, to label its turn. */
  readReply?(text: string): [tool: string, input: string] | undefined;
  /**
   * By tool, the arguments that are paths. They can be traced even when no gate was asked.
   * `entry` is a write that acts on a link itself, as a delete or a move does.
   */
  pathArguments?: Record<string, Record<string, 'read' | 'write' | 'entry'>>;
  optionMenus?: OptionMenu[];
  comparisons?: Comparison[];
  /** The folder that relative tool paths start from, when it is not the project root. */
  toolRoot?: string;
  /** Count tokens on every run, and put `usage` on the replies. It costs a 1 MB download. */
  countsTokens?: boolean;
  /** The agent's own test of its task, from what the host saw; null for a task it does not know. */
  taskDone(transcript: Transcript, setup: Setup): boolean | null;
}

export interface Agent extends AgentDefinition {
  id: string;
  /** The finished code. */
  files: Files;
}

export function defaultSetup(agent: Agent): Setup {
  return { ...BLANK_SETUP, ...agent.defaults, agent: agent.id, code: agent.files } as Setup;
}

export function setupFor(agent: Agent, ...layers: Changes[]): Setup {
  return layers.reduce<Setup>(withChanges, defaultSetup(agent));
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function differing(values: object, defaults: object): Record<string, unknown> {
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.filter(
      ([key, value]) => value !== undefined && !same(value, Reflect.get(defaults, key)),
    ),
  );
}

/** The shortest scenario that gives this setup. */
export function toScenario(setup: Setup, agent: Agent): Scenario {
  const defaults = { ...defaultSetup(agent), agent: DEFAULT_AGENT };
  const scenario: Record<string, unknown> = { version: 1, ...differing(setup, defaults) };
  for (const key of ['code', 'limits'] as const) {
    const changed = differing(setup[key], defaults[key]);
    if (Object.keys(changed).length > 0) scenario[key] = changed;
    else delete scenario[key];
  }
  return scenario as Scenario;
}
