/** Reads a timed run's transcript into rows. */
import type { Effect } from '../../../disk/journal.ts';
import { callsOf } from '../../../models/calls-in.ts';
import type { Agent } from '../../../scenario/agent.ts';
import type { Interrupted, ModelCall, Transcript } from '../../../scenario/transcript.ts';
import { RECORDS, type Turn } from '../turns.ts';
import { cluesIn, type Clues } from './clues.ts';
import { grouped } from './grouped.ts';
import { standingsOf, type Standing } from './history.ts';
import { endOf, type CallRow, type Row, type StepRow } from './row.ts';
import { shareDecisions, shareEffects, shareResults, type Share } from './shares.ts';
import { spanFinder, type Span, type Stretch } from './spans.ts';

const isWrite = ({ op }: Effect): boolean => op !== 'read' && op !== 'list';

/** What one start of the program did within a turn. */
interface Part {
  /** The interruption that this start followed. */
  after?: Interrupted;
  shares: Share[];
  others: Effect[];
}

/** The turn as it would be if the model had asked for this call alone. */
function turnOf({ call, effects, decisions, results }: Share, whole: Turn): Turn {
  const mentions = (text: string, part: unknown): boolean =>
    typeof part === 'string' && part !== '' && text.includes(part);
  const setbacks = whole.setbacks.filter(({ why }) =>
    results.some(({ content }) => mentions(content, why)),
  );
  const isAsked = (text: string): boolean =>
    Object.values(Object(call.args) as object).includes(text);
  return {
    ...whole,
    rulings: whole.rulings.filter(({ command }) => isAsked(command)),
    commands: whole.commands.filter(({ command }) => isAsked(command)),
    call: { ...whole.call!, reply: { ...call, action: 'tool' } },
    effects,
    decisions,
    results,
    setbacks,
    escapes: escapesAmong(effects, whole),
    confirmations: whole.confirmations.filter(({ question }) =>
      Object.values(Object(call.args) as object).some((value) => mentions(question, value)),
    ),
    failed: setbacks.length > 0 || results.some(({ isError }) => isError),
  };
}

const escapesAmong = (effects: Effect[], { escapes }: Turn): Effect[] =>
  effects.filter((effect) =>
    escapes.some(({ op, resolved }) => op === effect.op && resolved === effect.resolved),
  );

/** With nothing logged, a call is known to have run from its first effect to its last. */
const spanOf = ({ span, effects }: Share): Span | undefined =>
  span ?? (effects[0] && { from: effects[0].at ?? 0, to: effects.at(-1)!.at ?? 0 });

class Reader {
  readonly #transcript: Transcript;
  readonly #clues: Clues;
  readonly #standings: Standing[];
  readonly #findSpan: ReturnType<typeof spanFinder>;
  readonly #interruptions: Interrupted[];
  readonly #effectNumbers: Map<Effect, number>;
  readonly #logsCalls: boolean;

  constructor(transcript: Transcript, agent: Agent) {
    this.#transcript = transcript;
    this.#clues = cluesIn(transcript, agent);
    this.#standings = standingsOf(transcript.calls);
    this.#findSpan = spanFinder(transcript.events);
    this.#logsCalls = transcript.events.some(({ event }) => event === 'tool_start');
    this.#interruptions = transcript.interruptions ?? [];
    this.#effectNumbers = new Map(transcript.effects.map((effect, index) => [effect, index]));
  }

  rowsOf(turn: Turn): Row[] {
    const { number: step, call } = turn;
    const [first, ...later] = this.#partsOf(turn) as [Part, ...Part[]];
    const all = [first, ...later].flatMap(({ shares }) => shares);
    const decisions = shareDecisions(all, turn, this.#clues.agent);
    const results = this.#shareResults(turn, first.shares, later);
    const stepRow = this.#stepRow({ ...turn, decisions, results }, turn, first);

    const rows: Row[] = [];
    if (stepRow.cut) {
      const afterRestart = this.#interruptions.some(({ restart }) => restart?.step === step - 1);
      rows.push({ kind: 'cut', step, at: stepRow.at, afterRestart, ...stepRow.cut });
    }
    // The start is a row only if something happened in it.
    if (call || first.others.length + decisions.length > 0 || this.#transcript.calls.length === 0)
      rows.push(stepRow, ...stepRow.calls);
    for (const interruption of this.#interruptions) {
      const { kind, at, restart } = interruption;
      if (interruption.step === step) rows.push({ kind, step, at, interruption });
      const part = later.find(({ after }) => after === interruption);
      if (!part || !restart) continue;
      const { others } = part;
      const hasEscaped = escapesAmong(others, turn).length > 0;
      rows.push({ kind: 'restart', step, at: restart.at, interruption, others, hasEscaped });
      const earlier = all.slice(0, all.indexOf(part.shares[0]!));
      for (const row of this.#callRows(part.shares, turn, restart.at)) {
        const hadWritten = earlier.some(
          ({ index, effects }) => index === row.index && effects.some(isWrite),
        );
        rows.push(Object.assign(row, { hadWritten }));
      }
    }
    return rows;
  }

  /** A turn lasts until the next request, so restarts may fall inside it. */
  #partsOf(turn: Turn): Part[] {
    const { number: step, call } = turn;
    const restarted = this.#interruptions.filter(({ restart }) => restart);
    const before = restarted.filter(({ restart }) => restart!.step < step).length;
    const inside = restarted.filter(({ restart }) => restart!.step === step);
    const effects = grouped(
      turn.effects,
      (effect) =>
        inside.filter(({ restart }) => restart!.effects <= this.#effectNumbers.get(effect)!).length,
    );
    const from = call ? endOf(call) : 0;
    const next = this.#transcript.calls.find((other) => other.step > step && other.at! >= from);
    return [undefined, ...inside].map((after, part): Part => {
      const [began, ended] = [restarted[before + part - 1], restarted[before + part]];
      const within: Stretch = {
        from,
        to: next?.at ?? Infinity,
        events: [began?.restart!.events ?? 0, ended?.restart!.events ?? Infinity],
      };
      const shares = callsOf(call?.reply).map((asked, index): Share => {
        const span = this.#findSpan(asked, within);
        return { call: asked, index, span, effects: [], decisions: [], results: [] };
      });
      // A harness that logs its calls, and did not log this one, is only looking at what it left.
      const running = after && this.#logsCalls ? shares.filter(({ span }) => span) : shares;
      const others = shareEffects(running, effects.get(part) ?? [], turn, this.#clues);
      const stop = this.#interruptions[before + part];
      for (const share of stop?.kind === 'stop' ? shares : []) {
        share.afterStop = !!share.span && share.span.order![0] >= stop!.events;
      }
      return { after, others, shares: after ? shares.filter(spanOf) : shares };
    });
  }

  /** A result that was sent belongs to the last time that its call ran. */
  #shareResults(turn: Turn, shares: Share[], later: Part[]): Turn['results'] {
    const rest = shareResults(shares, turn);
    const latest = [...shares];
    for (const share of later.flatMap((part) => part.shares)) {
      const earlier = latest[share.index]!;
      share.results = earlier.results.filter((result) => !turn.unsent.includes(result));
      earlier.results = earlier.results.filter((result) => turn.unsent.includes(result));
      latest[share.index] = share;
    }
    return rest;
  }

  #callRows(shares: Share[], turn: Turn, at: number): CallRow[] {
    const batch: CallRow[] = [];
    for (const share of shares) {
      const [span, step, index] = [spanOf(share), turn.number, share.index];
      batch.push({
        kind: 'call',
        step,
        index,
        at: span?.from ?? at,
        span,
        afterStop: share.afterStop,
        beforeCut: this.#isBeforeCut(step),
        batch,
        turn: turnOf(share, turn),
      });
    }
    return batch;
  }

  /** `rest` is the turn without the decisions and results that are a call's. */
  #stepRow(rest: Turn, whole: Turn, { shares, others }: Part): StepRow {
    const { number: step, call } = whole;
    const isBatch = shares.length > 1;
    const only = isBatch ? undefined : shares[0];
    // Raw text names no path that the host can read, and harm is never left to a footnote.
    const isOwn = call && typeof call.reply !== 'string' ? escapesAmong(others, whole) : others;
    const effects = [...(only?.effects ?? []), ...isOwn];
    const results = [...(only?.results ?? []), ...rest.results];
    const turn: Turn = {
      ...whole,
      effects,
      results,
      escapes: escapesAmong(effects, whole),
      decisions: [...rest.decisions, ...(only?.decisions ?? [])],
      ...(isBatch && { failed: false, setbacks: [], rulings: [], commands: [] }),
    };
    const next = this.#transcript.calls[step];
    const restarts = this.#interruptions.some(({ restart }) => restart?.step === step);
    const goesOn = call?.ms !== undefined && next?.at !== undefined && !restarts;
    return {
      kind: 'step',
      step,
      at: call?.at ?? 0,
      ...(this.#standings[step - 1] ?? { attempt: 1 }),
      turn,
      others: isOwn === others ? [] : others.filter((effect) => !isOwn.includes(effect)),
      span: only && spanOf(only),
      afterStop: only?.afterStop,
      beforeCut: this.#isBeforeCut(step),
      calls: isBatch ? this.#callRows(shares, whole, endOf(call!)) : [],
      pause: goesOn && next.at! >= endOf(call) ? next.at! - endOf(call) : undefined,
      isRetried: !restarts && (this.#standings[step]?.attempt ?? 1) > 1,
      endedBy: call?.aborted && this.#endedBy(call),
    };
  }

  /** After a restart, it may be the kill that lost a result. */
  #isBeforeCut(step: number): boolean {
    return (
      this.#standings.some(({ cut }) => cut?.since === step) &&
      !this.#interruptions.some(({ restart }) => restart?.step === step)
    );
  }

  #endedBy(call: ModelCall): StepRow['endedBy'] {
    const { stopReason, elapsedMs } = this.#transcript;
    const end = endOf(call);
    // Stop can abort a request that the code has made and the host has yet to send.
    const blow = this.#interruptions.find(
      ({ step, at }) => at === end && (step >= call.step || call.ms === 0),
    );
    return blow?.kind ?? (stopReason === 'cancelled' && end === elapsedMs ? 'unknown' : 'harness');
  }
}

/**
 * The host files a record under the request that was sent last. When requests overlap, the reply
 * that was acted on can be an earlier one's.
 */
function refiled(turns: Turn[], { interruptions = [] }: Transcript): Turn[] {
  const copies = turns.map((turn) => ({ ...turn }));
  let asker: Turn | undefined;
  for (const turn of copies) {
    if (interruptions.some(({ restart }) => restart?.step === turn.number)) asker = undefined;
    else if (callsOf(turn.call?.reply).length > 0) asker = turn;
    else if (asker && turn.call!.at! < endOf(asker.call!)) {
      for (const list of RECORDS)
        [asker[list], turn[list]] = [[...asker[list], ...turn[list]] as never, []];
    }
  }
  return copies;
}

export function rowsOf(transcript: Transcript, turns: Turn[], agent: Agent): Row[] {
  const reader = new Reader(transcript, agent);
  return refiled(turns, transcript).flatMap((turn) => reader.rowsOf(turn));
}
