import { PARTS } from './calls.ts';
import { HEIGHT, layOut, type Chart } from './chart.ts';
import type { Experiment } from './experiment.ts';

const WIDTH = 400;
const HEADER = 56;
const INK = '#1f2430';
const FILLS = { system: '#8a92a3', history: '#3f74c9', toolResults: '#d9822b' };

const escape = (text: string): string =>
  text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const label = (x: number, y: number, text: string, anchor = 'start'): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${escape(text)}</text>`;

function draw({ plot, layers, curve, points, xTicks, yTicks, requests }: Chart): string[] {
  return [
    ...yTicks.flatMap(({ at, label: text }) => [
      `<path d="M${plot.left},${at}H${plot.right}" stroke="#dde0e6"/>`,
      label(plot.left - 6, at + 4, text, 'end'),
    ]),
    ...layers.map(({ key, path }) => `<path d="${path}" fill="${FILLS[key]}" stroke="#fff"/>`),
    ...requests.flatMap(({ at, label: text }) => [
      `<path d="M${at},${plot.top}V${plot.bottom}" stroke="${INK}" stroke-dasharray="2 3"/>`,
      label(at, plot.top - 6, text, 'middle'),
    ]),
    `<path d="${curve}" fill="none" stroke="${INK}" stroke-width="1.5"/>`,
    ...points.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="2.5"/>`),
    ...xTicks.map(({ at, label: text }) => label(at, plot.bottom + 16, text, 'middle')),
    label((plot.left + plot.right) / 2, HEIGHT - 5, 'Model call', 'middle'),
  ];
}

/** The curves side by side, as a file that needs no stylesheet. */
export function chartSvg({ title, sides }: Experiment): string {
  const all = sides.flatMap(({ calls }) => calls);
  const [width, height] = [WIDTH * 2, HEADER + HEIGHT + 30];
  const heading = `Input tokens per call: ${title}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" font-size="12" fill="${INK}">`,
    `<title>${escape(heading)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<g font-size="15" font-weight="bold">${label(12, 22, heading)}</g>`,
    ...sides.flatMap((side, index) => [
      `<g transform="translate(${index * WIDTH} ${HEADER})">`,
      `<g font-weight="bold">${label(12, -6, side.label)}</g>`,
      ...draw(layOut(side.calls, all, WIDTH - 10)),
      '</g>',
    ]),
    ...PARTS.flatMap(({ key, label: text }, index) => [
      `<rect x="${12 + index * 130}" y="${height - 22}" width="12" height="12" fill="${FILLS[key]}"/>`,
      label(30 + index * 130, height - 12, text),
    ]),
    label(width - 12, height - 12, 'A dashed line marks each user message.', 'end'),
    '</svg>\n',
  ].join('\n');
}
