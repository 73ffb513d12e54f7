import { canonical } from '../../core/canonical.ts';
import { InputError } from '../../core/errors.ts';
import type { Files } from '../../core/files.ts';
import { openStepOf, wholeOf, type OpenStep } from '../../course/open-step.ts';
import { workKey } from '../../course/work.ts';
import { setupFor, toScenario, type Agent } from '../../scenario/agent.ts';
import { DEFAULT_AGENT, type Scenario, type Setup } from '../../scenario/scenario.ts';
import { readScenarioText, type OpenedScenario } from '../../scenario/validate.ts';
import { saved } from '../shell/saved.svelte.ts';
import { comparableTexts, SCENARIO, UNFINISHED } from './draft-files.ts';
import { readDraft } from './half-made.ts';
import { setupProblem, setupWarnings } from './setup-problems.ts';

const BLANK: OpenedScenario = { scenario: { version: 1 }, warnings: [] };

interface Snapshot extends OpenStep {
  foreign: boolean;
  json: string | null;
}

/** The playground's scenario. It is saved at each change, whether or not it is valid yet. */
export class Draft {
  #now = $state.raw<Snapshot>() as Snapshot;
  #stored = '';
  /** Why the change that is being made now must go into the history. */
  #removal: string | undefined;
  /** Counts the times that the contents came from anywhere but this screen's forms and editor. */
  #arrivals = 0;
  readonly key: string;
  /** The link's own scenario, when the draft is of a link. */
  readonly origin: OpenedScenario | null;
  /** How many scenarios have been put in this one's place. */
  loads = $state(0);
  /** A file that a form wants shown in the editor. */
  wanted = $state.raw<{ file: string } | null>(null);
  /** Why a link or a file was not opened. */
  refusal = $state<string | null>(null);
  jsonProblem = $state<string | null>(null);
  #readWarnings = $state.raw<string[]>([]);

  /** In an assignment, that of the step which is open. */
  readonly scenario = $derived(toScenario(this.setup, this.agent));
  /** All that is saved: every step, and the model answers. */
  readonly whole = $derived(wholeOf(this.#now));
  readonly problem = $derived(this.jsonProblem ?? setupProblem(this.whole));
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

  get openStep(): OpenStep {
    return this.#now;
  }

  get foreign(): boolean {
    return this.#now.foreign;
  }

  /** Names the stranger's code that is here, if any, so that consent to one is not consent to the next. */
  get foreignCode(): string | null {
    return this.foreign ? `arrival ${this.#arrivals}` : null;
  }

  texts = (files: Files): Files => comparableTexts({ ...this.start, ...files }, this.agent);

  /** What would be saved for a draft that nobody has changed. */
  get start(): Files {
    return { [SCENARIO]: JSON.stringify((this.origin ?? BLANK).scenario), [UNFINISHED]: '' };
  }

  get json(): string {
    return this.#now.json ?? `${JSON.stringify(this.whole, null, 2)}\n`;
  }

  /** Takes in what is saved, if this draft did not write it: at the start, or from another tab. */
  async followStorage(): Promise<void> {
    const work = saved.get(this.key);
    if (!work) return;
    const { [SCENARIO]: text = '', [UNFINISHED]: unfinished = '' } = {
      ...this.start,
      ...work.files,
    };
    // A version that does not say where its code came from may be a stranger's.
    const foreign = work.foreign ?? (this.origin !== null || SCENARIO in work.files);
    const stored = text + unfinished + foreign;
    if (stored === this.#stored) return;
    this.#stored = stored;
    const next = await Promise.resolve(text)
      .then((each) => snapshotOf(readDraft(each), foreign, this.#now.place?.index))
      .catch(() => null);
    if (stored !== this.#stored) return;
    this.#arrivals++;
    [this.#now, this.jsonProblem] = [next ?? { ...this.#now, foreign }, null];
    // What the forms cannot show is all there as JSON, beside the reason why it will not do.
    if (unfinished || !next) await this.#readJson(unfinished || text);
  }

  /** Makes a change that takes away something typed, so what was there goes into the history. */
  removing = (why: string, change: () => void): void => {
    this.#removal = why;
    change();
    this.#removal = undefined;
  };

  change = (changes: Partial<Setup>): void => {
    this.changeOpenStep({ setup: { ...this.setup, ...changes } });
  };

  changeOpenStep(changes: Partial<OpenStep>): void {
    this.#readWarnings = [];
    this.jsonProblem = null;
    this.#set({ ...this.#now, ...changes, json: null });
  }

  /** Takes the same work in another order, or with a step more or less. `removal` says what has gone. */
  async rearrange(whole: Scenario, index: number, removal?: string): Promise<void> {
    const next = await snapshotOf(whole, this.foreign, index);
    [this.#removal, this.#readWarnings] = [removal, []];
    this.#set(next);
    this.#removal = undefined;
    this.loads++;
  }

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
      const step = await openStepOf(scenario, this.#now.place?.index);
      if (this.#now.json !== json) return;
      [this.jsonProblem, this.#readWarnings] = [null, warnings];
      this.#now = { ...this.#now, ...step };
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
    this.#arrivals++;
    this.#set(next, by, this.#now.place && true);
    this.loads++;
  }

  #set(snapshot: Snapshot, why = this.#removal, pin?: true): void {
    this.#now = snapshot;
    const { foreign } = snapshot;
    const sent = this.origin?.scenario;
    const isStart =
      !!why && canonical(this.whole) === canonical(shortest(sent ?? BLANK.scenario, this.agent));
    const files = isStart
      ? this.start
      : {
          [SCENARIO]: JSON.stringify(this.whole),
          [UNFINISHED]: this.jsonProblem ? this.json : '',
        };
    this.#stored = files[SCENARIO]! + files[UNFINISHED]! + foreign;
    // With the link's own scenario beside them, the edits can be reopened without the link.
    const fields = { foreign, ...(sent && { title: sent.title, source: JSON.stringify(sent) }) };
    saved.change((progress) =>
      why
        ? progress.replace(
            this.key,
            isStart ? {} : files,
            why,
            {
              ...fields,
              given: !this.#removal,
            },
            pin,
          )
        : progress.saveFiles(this.key, files, fields),
    );
  }
}

function shortest(scenario: Scenario, agent: Agent): Scenario {
  return toScenario(setupFor(agent, { agent: DEFAULT_AGENT }, scenario), agent);
}

async function snapshotOf(scenario: Scenario, foreign: boolean, index?: number): Promise<Snapshot> {
  return { ...(await openStepOf(scenario, index)), foreign, json: null };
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
