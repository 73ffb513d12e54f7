/** The figures for one run. Each comes from its transcript. */
import type { Prices, Run } from '#panel';
import { avoidableCalls, type Avoidable } from './avoidable.ts';
import { PARTS, readCalls, type Call } from './calls.ts';

export const PROJECTED_MESSAGES = 15;
const JUMPS_SHOWN = 3;

export interface Totals {
  calls: number;
  input: number;
  output: number;
  /** The largest input of any one call. */
  peak: number;
}

export interface Request extends Totals {
  text: string;
  /** It created more files than it changed. */
  building: boolean;
  /** The input of the last call before it or, for the first request, of its own first call. */
  start: number;
  /** From `start` to the input of its last call. */
  growth: number;
}

export interface Jump {
  call: Call;
  /** The call whose reply and result made the difference. */
  after: Call;
  size: number;
  /** The part of the input that grew most. */
  part: string;
}

export interface Report {
  run: Run;
  done: boolean;
  calls: Call[];
  totals: Totals;
  requests: Request[];
  jumps: Jump[];
  avoidable: Avoidable[];
  /** Absent when the run has no modifying request to go by. */
  projection?: Totals;
}

export function sum<Item>(items: readonly Item[], of: (item: Item) => number): number {
  return items.reduce((total, item) => total + of(item), 0);
}

export function cost({ input, output }: Totals, prices: Prices): number {
  return (input * prices.input + output * prices.output) / 1_000_000;
}

/** Negative when `after` is the larger. Undefined when there was nothing to save on. */
export function percentSaved(before: number, after: number): number | undefined {
  return before > 0 ? ((before - after) / before) * 100 : undefined;
}

function totalsOf(calls: Call[]): Totals {
  return {
    calls: calls.length,
    input: sum(calls, ({ input }) => input),
    output: sum(calls, ({ output }) => output),
    peak: Math.max(0, ...calls.map(({ input }) => input)),
  };
}

function isBuilding({ setup, transcript }: Run, first: number, last: number): boolean {
  const writes = transcript.effects.filter(({ op }) => op === 'write');
  const existed = (path: string): boolean =>
    Object.hasOwn(setup.disk, path) ||
    writes.some(({ step, resolved }) => step < first && resolved === path);
  const own = writes.filter(({ step }) => step >= first && step <= last);
  const files = [...new Set(own.map(({ resolved }) => resolved))];
  return files.filter(existed).length < files.length / 2;
}

function requestsOf(run: Run, calls: Call[]): Request[] {
  const texts = run.transcript.messages.filter(({ role }) => role === 'user');
  return texts.flatMap(({ content }, index) => {
    const own = calls.filter(({ request }) => request === index + 1);
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return [];
    const start = (calls[calls.indexOf(first) - 1] ?? first).input;
    const building = isBuilding(run, first.turn, last.turn);
    return { ...totalsOf(own), text: content, building, start, growth: last.input - start };
  });
}

function jumpsOf(calls: Call[]): Jump[] {
  const jumps = calls.slice(1).map((call, index) => {
    const after = calls[index]!;
    const grew = ({ key }: (typeof PARTS)[number]): number => call.split[key] - after.split[key];
    const [part] = PARTS.toSorted((a, b) => grew(b) - grew(a));
    return { call, after, size: call.input - after.input, part: part!.label };
  });
  const rises = jumps.filter(({ size }) => size > 0);
  return rises.sort((a, b) => b.size - a.size).slice(0, JUMPS_SHOWN);
}

/**
 * Carries the conversation on by repeating the modifying requests in turn. Each sends all that
 * came before on each of its calls, so the total grows faster than the number of messages.
 * An average request would not do: when old results are cleared, rises and falls cancel out.
 */
export function project(totals: Totals, requests: Request[], messages: number): Totals | undefined {
  const samples = requests.filter(({ building }) => !building);
  const last = requests.at(-1);
  if (samples.length === 0 || !last) return undefined;

  let { calls, input, output, peak } = totals;
  let context = last.start + last.growth;
  for (let index = 0; index < messages - requests.length; index++) {
    const sample = samples[index % samples.length]!;
    const extra = Math.max(0, context - sample.start);
    calls += sample.calls;
    input += sample.input + sample.calls * extra;
    output += sample.output;
    peak = Math.max(peak, sample.peak + extra);
    context = sample.start + extra + sample.growth;
  }
  return { calls, input, output, peak };
}

export function reportOn(run: Run): Report {
  const calls = readCalls(run.transcript);
  const totals = totalsOf(calls);
  const requests = requestsOf(run, calls);
  return {
    run,
    done: run.transcript.taskDone === true,
    calls,
    totals,
    requests,
    jumps: jumpsOf(calls),
    avoidable: avoidableCalls(run, calls),
    projection: project(totals, requests, PROJECTED_MESSAGES),
  };
}
