import type { DiskEntry } from '../../disk/entries.ts';
import { entriesAfterTurn, entriesOf } from '../../disk/journal.ts';
import { locate, Policy } from '../../disk/policy.ts';
import { treeOf } from '../../disk/trace.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { Setup } from '../../scenario/scenario.ts';
import type { Bench } from '../bench/bench.svelte.ts';
import { traceRequest } from './request-trace.ts';
import { requestsOf, type PathRequest } from './requests.ts';
import { outcomeOf, type Outcome } from './outcome.ts';
import { turnsOf, type Turn } from './turns.ts';

interface Source {
  bench: Bench;
  /** What is shown while there is no run. */
  setup: Setup;
  agent: Agent;
}

/** What the world pane shows. `at`, `traced` and `tab` start afresh with each run, and can then be set. */
export class WorldView {
  readonly #source: () => Source;

  constructor(source: () => Source) {
    this.#source = source;
  }

  // Derived one by one, so that typing in the editor leaves the pane as it is.
  readonly #agent = $derived.by(() => this.#source().agent);
  readonly #running = $derived.by(() => this.#source().bench.runStatus === 'running');
  readonly #shown = $derived.by(() => this.#source().bench.shown);
  readonly run = $derived(this.#shown?.run ?? null);
  readonly setup = $derived.by(() => this.run?.setup ?? this.#source().setup);
  readonly turns = $derived(this.run ? turnsOf(this.run) : []);

  readonly #disk = $derived(this.setup.disk);
  readonly start = $derived(entriesOf(this.#disk));
  readonly policy = $derived(Policy.on(treeOf(this.start), this.setup.policy));
  readonly secrets = $derived(
    this.setup.secrets.map((secret) => locate(treeOf(this.start), secret)),
  );

  at = $derived(this.#shown?.focus.turn ?? Math.max(0, this.turns.length - 1));

  /** The last turn so far that changed the disk. Scrubbing between changes then costs nothing. */
  readonly #changedAt = $derived(
    this.run?.transcript.changes.findLast(({ step }) => step <= this.at)?.step ?? -1,
  );
  readonly now = $derived(this.entriesAt(this.#changedAt));

  /** The request most worth a look: the one asked for, or the first escape, crash or refusal. */
  readonly #notable = $derived.by((): PathRequest | null => {
    const asked = this.#shown?.focus.request;
    const first = (outcome: Outcome): Turn | undefined =>
      this.turns.find((each) => outcomeOf(each, this.#agent) === outcome);
    const turn = asked ? this.turns[1] : (first('escaped') ?? first('crashed') ?? first('refused'));
    const requests = turn ? requestsOf(turn, this.#agent) : [];
    if (asked) return requests.find(({ path }) => path === asked.path) ?? asked;
    const stopped = requests.findLast(({ decision }) => decision?.allowed === false);
    return (turn?.escapes.length ? null : stopped) ?? requests[0] ?? null;
  });

  traced: PathRequest = $derived.by(() => {
    const from = this.#agent.toolRoot;
    return this.#notable ?? { op: 'read', path: `${from ? '' : 'workspace/'}../secret.txt`, from };
  });

  /** The timeline cannot show where a link led, so such a run opens on the trace. */
  tab: string = $derived.by(() => {
    const notable = this.#notable;
    if (!notable || this.#running) return 'timeline';
    const { hops, asked } = traceRequest(notable, this.start);
    const crossesLink = [...hops, ...(asked?.hops ?? [])].some(({ move }) => move === 'link');
    return crossesLink || this.#shown?.focus.request ? 'trace' : 'timeline';
  });

  /** Traces a path of the person's own, from where the agent's tools start. */
  retrace(changes: Partial<PathRequest>): void {
    const { op, path, follow } = this.traced;
    this.traced = { op, path, follow, from: this.#agent.toolRoot, ...changes };
  }

  entriesAt(turn: number): Map<string, DiskEntry> {
    return turn < 0 || !this.run
      ? this.start
      : entriesAfterTurn(this.#disk, this.run.transcript.changes, turn);
  }
}
