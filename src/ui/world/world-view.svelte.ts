import type { DiskEntry } from '../../disk/entries.ts';
import { entriesAfterTurn, entriesOf } from '../../disk/journal.ts';
import { locate, Policy } from '../../disk/policy.ts';
import { treeOf } from '../../disk/trace.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { Setup } from '../../scenario/scenario.ts';
import type { Bench } from '../bench/bench.svelte.ts';
import { involvedPaths } from './involved.ts';
import { leakingTurns } from './leaking-turns.ts';
import { traceRequest } from './request-trace.ts';
import { requestsOf, type PathRequest } from './requests.ts';
import { outcomeOf, type Outcome } from './outcome.ts';
import { ANY_TURN, type Scene } from './scene.ts';
import { storyOf, type Story } from './story.ts';
import type { TimedView } from './timed/timed-view.svelte.ts';
import { isRespelled } from './trace-words.ts';
import { turnsOf, type Turn } from './turns.ts';

interface Source {
  bench: Bench;
  /** What is shown while there is no run. */
  setup: Setup;
  agent: Agent;
}

/** Tracing costs more than the rest, and a failure that takes longer has its effects to go by. */
const MOST_TRACED = 20;

/** A gauntlet finding's request can be traced before anything has run. */
function findingIn({ options }: Setup): PathRequest | null {
  const { op, path } = Object(options.finding) as Partial<PathRequest>;
  return (op === 'read' || op === 'write') && typeof path === 'string' ? { op, path } : null;
}

/** What the world pane shows. The step, `traced` and `tab` start afresh with each run, and can then be set. */
export class WorldView {
  readonly #source: () => Source;

  constructor(source: () => Source) {
    this.#source = source;
  }

  // Derived one by one, so that typing in the editor leaves the pane as it is.
  readonly #agent = $derived.by(() => this.#source().agent);
  readonly running = $derived.by(() => this.#source().bench.runStatus === 'running');
  readonly #shown = $derived.by(() => this.#source().bench.shown);
  readonly run = $derived(this.#shown?.run ?? null);
  readonly setup = $derived.by(() => this.run?.setup ?? this.#source().setup);
  readonly turns = $derived(this.run ? turnsOf(this.run) : []);

  readonly #disk = $derived(this.setup.disk);
  readonly start = $derived(entriesOf(this.#disk));
  readonly #tree = $derived(treeOf(this.start, this.setup.platform));
  readonly policy = $derived(Policy.on(this.#tree, this.setup));
  readonly secrets = $derived(this.setup.secrets.map((secret) => locate(this.#tree, secret)));

  /** Where the files that leaked are. */
  readonly leaked = $derived(
    this.secrets.filter((_, index) =>
      this.run?.transcript.leaks.includes(this.setup.secrets[index]!),
    ),
  );
  readonly #leaking = $derived(this.run && leakingTurns(this.run, this.turns, this.leaked));

  #first(outcome: Outcome): Turn | undefined {
    return this.turns.find((each) => outcomeOf(each, this.#agent) === outcome);
  }

  /** The turn that went wrong. Harm comes first, then a bad ending, then what the run got over. */
  readonly #trouble = $derived.by(() => {
    if (!this.run || this.running) return undefined;
    return (
      this.turns.find((turn) => turn.escapes.length > 0 || this.#leaking?.has(turn)) ??
      this.#first('unsupported') ??
      this.#first('crashed') ??
      (this.run.transcript.stopReason === 'finished'
        ? (this.turns[this.run.transcript.interruptions?.[0]?.step ?? -1] ??
          this.#first('refused') ??
          this.#first('error'))
        : this.turns.at(-1))
    );
  });

  /** The step that the person chose. Until they do, the disk is shown as the run left it. */
  #chosen = $derived(this.#shown?.focus.turn);
  readonly #last = $derived(Math.max(0, this.turns.length - 1));
  /** A call that still waits for its reply has nothing to show. */
  readonly #latest = $derived(
    this.running ? this.turns.findLast(({ call }) => call?.reply !== undefined) : undefined,
  );
  readonly at = $derived(this.#chosen ?? (this.#trouble ?? this.#latest)?.number ?? this.#last);
  readonly isChosen = $derived(this.#chosen !== undefined);
  readonly opensOnTrouble = $derived(!!this.#trouble || this.#shown?.focus.turn !== undefined);
  /** null for the end of the run. */
  readonly diskAt = $derived((this.#chosen ?? this.#last) < this.#last ? this.at : null);

  /** The host knows what leaked only for a whole run. */
  readonly leaks = $derived(this.diskAt === null ? (this.run?.transcript.leaks ?? []) : []);

  /** The last turn so far that changed the disk. Scrubbing between changes then costs nothing. */
  readonly #changedAt = $derived(
    this.run?.transcript.changes.findLast(({ step }) => step <= (this.diskAt ?? this.#last))
      ?.step ?? -1,
  );
  readonly now = $derived(this.entriesAt(this.#changedAt));
  readonly hasDisk = $derived(this.now.size > 1 || !this.setup.notes);

  /** A check's disk is built for all its cases, so a failure shows only its own part. */
  readonly involved = $derived.by(() => {
    if (this.run?.source !== 'check') return undefined;
    const requests = this.turns
      .slice(0, MOST_TRACED)
      .flatMap((turn) => requestsOf(turn, this.#agent));
    return involvedPaths(this.run.transcript, requests.concat(this.#notable ?? []), this.start);
  });

  /** The request most worth a look: the one asked for, or the first escape, crash or refusal. */
  readonly #notable = $derived.by((): PathRequest | null => {
    if (!this.run) return findingIn(this.setup);
    const asked = this.#shown?.focus.request;
    const turn = asked
      ? this.turns[1]
      : (this.#first('escaped') ?? this.#first('crashed') ?? this.#first('refused'));
    const requests = turn ? requestsOf(turn, this.#agent) : [];
    if (asked) return requests.find(({ path }) => path === asked.path) ?? asked;
    const stopped = requests.findLast(({ decision }) => decision?.allowed === false);
    return (turn?.escapes.length ? null : stopped) ?? requests[0] ?? null;
  });

  traced: PathRequest = $derived.by(() => {
    const from = this.#agent.toolRoot;
    return this.#notable ?? { op: 'read', path: `${from ? '' : 'workspace/'}../secret.txt`, from };
  });

  /** The timeline cannot show where a link or another spelling led, so such a run opens on the trace. */
  tab: string = $derived.by(() => {
    const notable = this.running ? null : this.#notable;
    if (!notable) return 'timeline';
    if (!this.run) return 'trace';
    const { hops, asked } = traceRequest(notable, this.setup.platform, this.start);
    const isIndirect = [...hops, ...(asked?.hops ?? [])].some(
      (hop) => hop.move === 'link' || isRespelled(hop),
    );
    return isIndirect || this.#shown?.focus.request ? 'trace' : 'timeline';
  });

  moveTo = (step: number): void => {
    this.#chosen = step;
  };

  storyOf(turn: Turn): Story {
    return storyOf(turn, this.#agent, this.#leaking?.has(turn));
  }

  readonly isTimed = $derived(this.run?.transcript.elapsedMs !== undefined);
  /** Set once its code has loaded. */
  timed = $state.raw<TimedView>();
  readonly timedRow = $derived(this.isTimed ? this.timed?.row : undefined);

  readonly scene = $derived.by((): Scene => {
    if (this.timedRow) return { ...this.timed!.scene, ...(this.running && { ends: false }) };
    const turn = this.turns[this.at];
    const story = turn && this.storyOf(turn);
    if (!story || !(story.model ?? story.gate ?? story.disk)) return ANY_TURN;
    return { ...story, ends: this.at === this.#last && !this.running };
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
