/** When each tool call ran, for a harness that logs `tool_start` and `tool_end`. */
import type { Call } from '../../../models/model.ts';
import type { LoggedEvent } from '../../../scenario/transcript.ts';

export interface Span {
  from: number;
  /** Absent when its end was never logged. */
  to?: number;
  /** The places of its two events in the log, which order what happened in one instant. */
  order?: [number, number];
}

/** A part of a run: by the clock, and by the number of events before it. */
export interface Stretch {
  from: number;
  to: number;
  events: [number, number];
}

const keyOf = (named: unknown): string => {
  const { id, tool } = Object(named) as Partial<Call>;
  return JSON.stringify(id ?? [tool]);
};

/** Gives each logged span once, to the first call that asks for it. Ask in the run's order. */
export function spanFinder(
  events: LoggedEvent[],
): (call: Call, within: Stretch) => Span | undefined {
  const queues = new Map<string, number[]>();
  for (const [index, { event, data, at }] of events.entries()) {
    if (at === undefined || !/^tool_(start|end)$/.test(event)) continue;
    const key = event + keyOf(data);
    queues
      .set(key, queues.get(key) ?? [])
      .get(key)!
      .push(index);
  }
  const timeOf = (index: number): number => events[index]!.at!;

  function take(key: string, { from, to, events: [first, end] }: Stretch): number | undefined {
    const queue = queues.get(key) ?? [];
    while (queue.length > 0 && (queue[0]! < first || timeOf(queue[0]!) < from)) queue.shift();
    return queue[0]! < end && timeOf(queue[0]!) <= to ? queue.shift() : undefined;
  }

  return (call, within) => {
    const start = take(`tool_start${keyOf(call)}`, within);
    if (start === undefined) return undefined;
    const rest: Stretch = { ...within, to: Infinity, events: [start, within.events[1]] };
    const end = take(`tool_end${keyOf(call)}`, rest);
    return {
      from: timeOf(start),
      to: end === undefined ? undefined : timeOf(end),
      order: [start, end ?? within.events[1]],
    };
  };
}

export function overlap(a: Span, b: Span): boolean {
  if (a.order && b.order) return a.order[0] < b.order[1] && b.order[0] < a.order[1];
  return a.from < (b.to ?? Infinity) && b.from < (a.to ?? Infinity);
}
