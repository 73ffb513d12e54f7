/**
 * Some rows of a timeline, laid out in time. Each start or end of anything is a line of a grid, and
 * a column grows with the time that it stands for. Since none can shrink to nothing, 10 ms can be
 * seen beside an hour, and what happened in one instant keeps its order.
 */
import { duration } from './duration.ts';
import { MARKS } from './marks.ts';
import { endOf, type Row } from './row.ts';
import type { Span } from './spans.ts';
import { isCutOff } from './words.ts';

interface Moment {
  at: number;
  /** Orders the moments of one instant. */
  rank: [stage: number, event: number];
  line: number;
}

export interface Bar {
  row: Row;
  kind: 'reply' | 'failed' | 'wait' | 'tool' | 'mark';
  label: string;
  from: Moment;
  to: Moment;
  /** Bars that overlap stand in different lanes of their group. */
  lane: number;
}

export interface Chart {
  /** The time that each column stands for. */
  columns: number[];
  from: number;
  to: number;
  model: Bar[];
  tools: Bar[];
  marks: Bar[];
}

function intoLanes(bars: Bar[]): Bar[] {
  const ends: number[] = [];
  for (const bar of bars.sort((a, b) => a.from.line - b.from.line)) {
    const free = ends.findIndex((end) => end <= bar.from.line);
    ends[(bar.lane = free < 0 ? ends.length : free)] = bar.to.line;
  }
  return bars;
}

/** `all` is the whole run's rows, and `end` its last moment. */
export function chartOf(rows: Row[], all: Row[], end: number): Chart {
  const bars: Bar[] = [];
  const moments: Moment[] = [];
  let stage = 0;
  const moment = (at: number, event = 0): Moment =>
    moments[moments.push({ at, rank: [stage, event], line: 0 }) - 1]!;
  const add = (row: Row, kind: Bar['kind'], label: string, from: Moment, to: Moment): number =>
    bars.push({ row, kind, label, from, to, lane: 0 });

  function addTool(row: Row, label: string, { from, to, order }: Span): void {
    const isEnding = (other: Row): boolean =>
      other.kind === 'restart' && all.indexOf(other) > all.indexOf(row);
    const until = to ?? all.find(isEnding)?.at ?? end;
    add(row, 'tool', label, moment(from, order?.[0]), moment(until, order?.[1]));
  }

  for (const row of rows) {
    const { step, at } = row;
    if (row.kind === 'call') {
      if (row.span) addTool(row, `${step}.${row.index + 1}`, row.span);
    } else if (row.kind !== 'step') {
      stage++;
      add(row, 'mark', MARKS[row.kind].name, moment(at), moment(at));
      stage++;
    } else if (row.turn.call) {
      const { call } = row.turn;
      const hasFailed = call.error !== undefined || isCutOff(call);
      stage++;
      const [sent, came] = [
        moment(at),
        moment(call.at !== undefined && call.ms === undefined ? end : endOf(call)),
      ];
      add(row, hasFailed ? 'failed' : 'reply', String(step), sent, came);
      stage++;
      if (row.span) addTool(row, String(step), row.span);
      else if (row.pause && !row.calls.some(({ span }) => span))
        add(row, 'wait', duration(row.pause), came, moment(came.at + row.pause));
    }
  }

  moments.sort((a, b) => a.at - b.at || a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1] || 0);
  // Within one instant, a new line is needed only so that what has started can end.
  const ends = new Set(bars.map(({ to }) => to));
  const columns: number[] = [];
  for (const [index, next] of moments.entries()) {
    const last = moments[index - 1];
    if (last && (next.at > last.at || (!ends.has(last) && ends.has(next))))
      columns.push(next.at - last.at);
    next.line = columns.length + 1;
  }
  const of = (...kinds: Bar['kind'][]): Bar[] =>
    intoLanes(bars.filter(({ kind }) => kinds.includes(kind)));
  return {
    columns,
    from: moments[0]?.at ?? 0,
    to: moments.at(-1)?.at ?? 0,
    model: of('reply', 'failed', 'wait'),
    tools: of('tool'),
    marks: of('mark'),
  };
}
