/** The report as words and tables. The page and analysis.md both show these. */
import type { Prices } from '#panel';
import { PARTS, type Call } from './calls.ts';
import { comparable, type Experiment, type Side } from './experiment.ts';
import {
  cost,
  percentSaved,
  PROJECTED_MESSAGES,
  sum,
  type Request,
  type Totals,
} from './report.ts';

export interface Row {
  cells: string[];
  /** The call that this row is about. */
  opens?: { side: Side; turn: number };
}

export interface Table {
  caption: string;
  headings: string[];
  /** The indexes of the columns that hold words rather than figures. */
  wordColumns: number[];
  rows: Row[];
}

export interface Section {
  title: string;
  note: string;
  tables: Table[];
}

const NONE = '–';
const REQUEST_SHOWN = 30;

export const count = (value: number): string => value.toLocaleString('en-US');
const signed = (value: number): string =>
  value.toLocaleString('en-US', { signDisplay: 'exceptZero' });
const dollars = (value: number): string => `$${value.toFixed(4)}`;
const percent = (value?: number): string => (value === undefined ? NONE : `${value.toFixed(1)}%`);

function shorten(text: string): string {
  const characters = [...text];
  if (characters.length <= REQUEST_SHOWN) return text;
  return `${characters
    .slice(0, REQUEST_SHOWN)
    .join('')
    .replace(/\s+\S*$/, '')}…`;
}

/** The result in a sentence, or why there is none. */
export function finding(experiment: Experiment): string {
  const pair = comparable(experiment);
  if (!pair) {
    const failed = experiment.sides.filter(({ done }) => !done).map(({ label }) => `“${label}”`);
    return failed.length > 0
      ? `The work was not finished with ${failed.join(' or ')}, so there is no fair saving to report.`
      : 'Only one tool set has been measured, so there is no saving to report yet.';
  }
  const [before, after] = pair;
  const saved = percentSaved(before.totals.input, after.totals.input) ?? 0;
  const direction = saved < 0 ? 'more' : 'fewer';
  return `${after.label} used ${percent(Math.abs(saved))} ${direction} input tokens than ${before.label.toLowerCase()}, in ${after.totals.calls} calls against ${before.totals.calls}.`;
}

/** Who did the work, and where the counts came from. */
export function provenance({ model, sides }: Experiment): string {
  const builder = model === undefined ? 'the same scripted builder' : `the model ${model}`;
  const counts = sides.every(({ calls }) => calls.every(({ estimated }) => estimated))
    ? 'Tokens are counted with OpenAI’s o200k tokenizer, so they are estimates for other vendors’ models.'
    : 'Totals are the provider’s own counts where it gave them. Their split into parts is an estimate, made with OpenAI’s o200k tokenizer.';
  return `Both tool sets get ${builder}, with the same requests and starting files. ${counts}`;
}

function totalsTable(
  experiment: Experiment,
  prices: Prices,
  caption: string,
  of: (side: Side) => Totals | undefined,
): Table {
  const measures: [string, (totals: Totals) => number, (value: number) => string][] = [
    ['Model calls', ({ calls }) => calls, count],
    ['Input tokens', ({ input }) => input, count],
    ['Output tokens', ({ output }) => output, count],
    ['All tokens', ({ input, output }) => input + output, count],
    ['Peak input', ({ peak }) => peak, count],
    ['Cost', (totals) => cost(totals, prices), dollars],
  ];
  const columns = experiment.sides.map(of);
  const [before, after] = comparable(experiment) ? columns : [];
  return {
    caption,
    headings: ['Measure', ...experiment.sides.map(({ label }) => label), 'Saved'],
    wordColumns: [0],
    rows: measures.map(([name, value, format]) => ({
      cells: [
        name,
        ...columns.map((totals) => (totals ? format(value(totals)) : NONE)),
        percent(before && after && percentSaved(value(before), value(after))),
      ],
    })),
  };
}

export function totalsSection(experiment: Experiment, prices: Prices): Section {
  return {
    title: 'Totals',
    note: `A negative saving is an extra cost. Prices are $${prices.input} in and $${prices.output} out per million tokens, with no discount for caching.`,
    tables: [totalsTable(experiment, prices, 'As measured', ({ totals }) => totals)],
  };
}

function perSide(
  { sides }: Experiment,
  headings: string[],
  wordColumns: number[],
  rows: (side: Side) => Row[],
  caption = (side: Side): string => side.label,
): Table[] {
  return sides.map((side) => ({ caption: caption(side), headings, wordColumns, rows: rows(side) }));
}

function callRow(side: Side, { turn }: Call, ...cells: string[]): Row {
  return { cells: [String(turn), ...cells], opens: { side, turn } };
}

export function callsSection(experiment: Experiment): Section {
  const headings = ['Call', ...PARTS.map(({ label }) => label), 'Input', 'Output', 'Reply'];
  return {
    title: 'Every call',
    note: 'The system prompt includes the tool descriptions. History is the requests and the model’s own replies, with the code that it wrote.',
    tables: perSide(experiment, headings, [0, 6], (side) =>
      side.calls.map((call) => {
        const figures = [...PARTS.map(({ key }) => call.split[key]), call.input, call.output];
        return callRow(side, call, ...figures.map(count), call.action);
      }),
    ),
  };
}

function growthTable({ sides }: Experiment): Table {
  const phases = [
    ['Building', true],
    ['Modifying', false],
  ] as const;
  const rows = phases.flatMap(([phase, building]) => {
    const columns = sides.map(({ requests }) =>
      requests.filter((request) => request.building === building),
    );
    const row = (name: string, per: (requests: Request[]) => number): Row => ({
      cells: [
        `${phase}, ${name}`,
        ...columns.map((requests) =>
          requests.length > 0
            ? signed(Math.round(sum(requests, ({ growth }) => growth) / per(requests)))
            : NONE,
        ),
      ],
    });
    return [
      row('in all', () => 1),
      row('per call', (requests) => sum(requests, ({ calls }) => calls)),
    ];
  });
  const headings = ['Phase', ...sides.map(({ label }) => label)];
  return { caption: 'Growth in input tokens', headings, wordColumns: [0], rows };
}

export function detailSections(experiment: Experiment, prices: Prices): Section[] {
  return [
    {
      title: 'The biggest jumps',
      note: 'Where input rose most from one call to the next, and the reply that came just before.',
      tables: perSide(experiment, ['Call', 'Jump', 'Mostly', 'After'], [0, 2, 3], (side) =>
        side.jumps.map(({ call, size, part, after }) =>
          callRow(side, call, signed(size), part, after.action),
        ),
      ),
    },
    {
      title: 'Tokens for each request',
      note: 'Growth is how much larger a call’s input had become by the end of the request.',
      tables: perSide(experiment, ['Request', 'Calls', 'Input', 'Output', 'Growth'], [0], (side) =>
        side.requests.map(({ text, calls, input, output, growth }, index) => ({
          cells: [
            `${index + 1}. ${shorten(text)}`,
            ...[calls, input, output].map(count),
            signed(growth),
          ],
        })),
      ),
    },
    {
      title: 'Building against modifying',
      note: 'A request counts as building when it creates more files than it changes.',
      tables: [growthTable(experiment)],
    },
    {
      title: 'Avoidable calls',
      note: 'Calls that failed, made a needless folder, or fetched what was already in the conversation. A real model may still be wise to look again before it edits.',
      tables: perSide(
        experiment,
        ['Call', 'Input', 'Reply', 'Why'],
        [0, 2, 3],
        (side) =>
          side.avoidable.map(({ call, reason }) =>
            callRow(side, call, count(call.input), call.action, reason),
          ),
        ({ label, avoidable, totals }) => `${label}: ${avoidable.length} of ${totals.calls} calls`,
      ),
    },
    {
      title: `Projection for ${PROJECTED_MESSAGES} user messages`,
      note: 'The modifying requests are taken to repeat in turn, each on top of all that came before it.',
      tables: [
        totalsTable(experiment, prices, 'Projected, not measured', ({ projection }) => projection),
      ],
    },
  ];
}
