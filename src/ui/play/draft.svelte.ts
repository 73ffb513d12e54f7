import { InputError } from '../../core/errors.ts';
import type { Files } from '../../core/files.ts';
import { loadAgent } from '../../course/agents.ts';
import { workKey } from '../../course/work.ts';
import { setupFor, toScenario, type Agent } from '../../scenario/agent.ts';
import { DEFAULT_AGENT, type Scenario, type Setup } from '../../scenario/scenario.ts';
import { readScenarioText, type OpenedScenario } from '../../scenario/validate.ts';
import { saved } from '../shell/saved.svelte.ts';
import { setupProblem, setupWarnings } from './setup-problems.ts';

const SCENARIO = 'scenario.json';
/** JSON that was typed but does not parse yet. It is kept beside the last scenario that did. */
const UNFINISHED = 'unfinished.json';
const BLANK: OpenedScenario = { scenario: { version: 1 }, warnings: [] };

interface Snapshot {
  agent: Agent;
  setup: Setup;
  foreign: boolean;
  json: string | null;
}

/** The playground's scenario. It is saved at each change, whether or not it is valid yet. */
export class Draft {
  #now = $state.raw<Snapshot>() as Snapshot;
  #stored = '';
  readonly key: string;
  /** The link's own scenario, when the draft is of a link. */
  readonly origin: OpenedScenario | null;
  /** How many scenarios have been put in this one's place. */
  loads = $state(0);
  /** Why a link or a file was not opened. */
  refusal = $state<string | null>(null);
  jsonProblem = $state<string | null>(null);
  #readWarnings = $state.raw<string[]>([]);

  readonly scenario = $derived(toScenario(this.setup, this.agent));
  readonly problem = $derived(this.jsonProblem ?? setupProblem(this.scenario));
  readonly warnings = $derived([
    ...this.#readWarnings,
    ...(this.problem ? [] : setupWarnings(this.setup)),
  ]);

  private constructor(key: string, origin: OpenedScenario | null) {
    [this.key, this.origin] = [key, origin];
  }

  static async open(key: string, origin: OpenedScenario | null = null): Promise<Draft> {
    const draft = new Draft(key, origin);
    const { scenario, warnings } = origin ?? BLANK;
    draft.#now = await snapshotOf(scenario, origin !== null);
    draft.#readWarnings = warnings;
    await draft.followStorage();
    return draft;
  }

  get agent(): Agent {
    return this.#now.agent;
  }

  get setup(): Setup {
    return this.#now.setup;
  }

  get foreign(): boolean {
    return this.#now.foreign;
  }

  /** What would be saved for a draft that nobody has changed. */
  get start(): Files {
    return { [SCENARIO]: JSON.stringify((this.origin ?? BLANK).scenario), [UNFINISHED]: '' };
  }

  get json(): string {
    return this.#now.json ?? `${JSON.stringify(this.scenario, null, 2)}\n`;
  }

  /** Takes in what is saved, if this draft did not write it: at the start, or from another tab. */
  async followStorage(): Promise<void> {
    const work = saved.get(this.key);
    const { [SCENARIO]: text, [UNFINISHED]: unfinished = '' } = { ...this.start, ...work?.files };
    if (!work || !text || text + unfinished === this.#stored) return;
    this.#stored = text + unfinished;
    try {
      this.#now = await snapshotOf(readScenarioText(text).scenario, work.foreign ?? false);
      this.jsonProblem = null;
      if (unfinished) await this.#readJson(unfinished);
    } catch {
      // It was left half-made. As JSON it is all there, beside the reason why it will not do yet.
      this.#now = { ...this.#now, foreign: work?.foreign ?? false };
      await this.#readJson(unfinished || text);
    }
  }

  change = (changes: Partial<Setup>): void => {
    this.#readWarnings = [];
    this.jsonProblem = null;
    this.#set({ ...this.#now, setup: { ...this.setup, ...changes }, json: null });
  };

  editCode = (file: string, text: string): void => {
    this.change({ code: { ...this.setup.code, [file]: text } });
  };

  async editJson(json: string): Promise<void> {
    await this.#readJson(json);
    if (this.#now.json === json) this.#set(this.#now);
  }

  /** Takes JSON in, and saves nothing: a tab that only follows must not write back. */
  async #readJson(json: string): Promise<void> {
    this.#now = { ...this.#now, json };
    try {
      const { scenario, warnings } = readScenarioText(json);
      const agent =
        (scenario.agent ?? DEFAULT_AGENT) === this.agent.id
          ? this.agent
          : await loadAgent(scenario.agent ?? DEFAULT_AGENT);
      if (this.#now.json !== json) return;
      [this.jsonProblem, this.#readWarnings] = [null, warnings];
      this.#now = { ...this.#now, agent, setup: setupFor(agent, scenario) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.jsonProblem = error.message;
    }
  }

  /** Puts another scenario in this one's place, in a way that can be undone. */
  async replace(
    { scenario, warnings }: OpenedScenario,
    by: string,
    foreign: boolean,
  ): Promise<void> {
    const next = await snapshotOf(scenario, foreign);
    [this.refusal, this.jsonProblem, this.#readWarnings] = [null, null, warnings];
    this.#set(next, by);
    this.loads++;
  }

  #set(snapshot: Snapshot, why?: string): void {
    this.#now = snapshot;
    const files = {
      [SCENARIO]: JSON.stringify(this.scenario),
      [UNFINISHED]: this.jsonProblem ? this.json : '',
    };
    this.#stored = files[SCENARIO] + files[UNFINISHED];
    // With the link's own scenario beside them, the edits can be reopened without the link.
    const sent = this.origin?.scenario;
    const fields = {
      foreign: snapshot.foreign,
      ...(sent && { title: sent.title, source: JSON.stringify(sent) }),
    };
    saved.change((progress) =>
      why
        ? progress.replace(this.key, files, why, fields)
        : progress.saveFiles(this.key, files, fields),
    );
  }
}

async function snapshotOf(scenario: Scenario, foreign: boolean): Promise<Snapshot> {
  const agent = await loadAgent(scenario.agent ?? DEFAULT_AGENT);
  return { agent, setup: setupFor(agent, scenario), foreign, json: null };
}

/** A stranger's scenario that is on its way to the playground from another screen. */
let arriving: { opened: OpenedScenario; by: string } | null = null;

export async function openInPlayground(opened: OpenedScenario, by: string): Promise<void> {
  arriving = { opened, by };
  location.hash = '#/play';
}

export async function openPlaygroundDraft(): Promise<Draft> {
  const draft = await Draft.open(workKey.playground);
  if (arriving) await draft.replace(arriving.opened, arriving.by, true);
  arriving = null;
  return draft;
}
