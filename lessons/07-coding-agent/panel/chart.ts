/** The geometry of a run's curve, shared by the page and the downloaded picture. */
import { scaleLinear } from 'd3-scale';
import { area, line, stack } from 'd3-shape';
import { PARTS, type Call } from './calls.ts';

export const HEIGHT = 220;
const MARGIN = { top: 22, right: 10, bottom: 38, left: 40 };

export interface Chart {
  plot: { left: number; right: number; top: number; bottom: number };
  layers: { key: (typeof PARTS)[number]['key']; path: string }[];
  curve: string;
  points: { call: Call; x: number; y: number }[];
  /** The distance between two points. */
  spacing: number;
  xTicks: { at: number; label: string }[];
  yTicks: { at: number; label: string }[];
  /** Where each user message comes in. */
  requests: { at: number; label: string }[];
}

/** `all` holds the calls of every run on show, so that their charts share both scales. */
export function layOut(calls: Call[], all: Call[], width: number): Chart {
  const plot = {
    left: MARGIN.left,
    right: width - MARGIN.right,
    top: MARGIN.top,
    bottom: HEIGHT - MARGIN.bottom,
  };
  const lastTurn = Math.max(2, ...all.map(({ turn }) => turn));
  const peak = Math.max(1, ...all.map(({ input }) => input));
  const x = scaleLinear([1, lastTurn], [plot.left, plot.right]);
  const y = scaleLinear([0, peak], [plot.bottom, plot.top]).nice(4);

  const stacked = stack<Call, (typeof PARTS)[number]['key']>()
    .keys(PARTS.map(({ key }) => key))
    .value(({ split }, key) => split[key])(calls);
  const band = area<(typeof stacked)[number][number]>()
    .x(({ data }) => x(data.turn))
    .y0(([low]) => y(low))
    .y1(([, high]) => y(high));
  const points = calls.map((call) => ({ call, x: x(call.turn), y: y(call.input) }));

  return {
    plot,
    layers: stacked.map((layer) => ({ key: layer.key, path: band(layer) ?? '' })),
    curve: line()(points.map((point) => [point.x, point.y])) ?? '',
    points,
    spacing: x(2) - x(1),
    xTicks: [...new Set([1, ...x.ticks(5).filter(Number.isInteger)])].map((turn) => ({
      at: x(turn),
      label: String(turn),
    })),
    yTicks: y.ticks(4).map((tokens) => ({
      at: y(tokens),
      label: tokens.toLocaleString('en-US', { notation: 'compact' }),
    })),
    requests: calls
      .filter((call, index) => call.request !== calls[index - 1]?.request)
      .map(({ turn, request }) => ({ at: x(turn), label: `#${request}` })),
  };
}
