/** The files that the lab adds to the learner's project download. */
import {
  escapeMarkdown,
  toCsv,
  toMarkdown,
  ROOT,
  type Answers,
  type Files,
  type Prices,
} from '#panel';
import { PARTS } from './calls.ts';
import { chartSvg } from './chart-svg.ts';
import { OUT_OF_DATE, type Experiment, type Side } from './experiment.ts';
import {
  callsSection,
  detailSections,
  finding,
  provenance,
  totalsSection,
  type Section,
} from './sections.ts';

const WORKSPACE = `${ROOT}/workspace/`;

/** Headings for the step's written answers, by question id. */
export const QUESTIONS = {
  growth: 'Where the growth came from',
  degraded: 'Whether behaviour got worse',
  sustainable: 'Whether the cost is sustainable',
  strategy: 'Which strategy would help',
};

const chartName = ({ id }: Experiment): string => `chart-${id}.svg`;

function tokensCsv(experiments: Experiment[]): string {
  const heading =
    'project tool_set call request system_prompt history tool_results input_tokens output_tokens counted_by reply';
  const rows = experiments.flatMap(({ title, sides }) =>
    sides.flatMap(({ label, calls }) =>
      calls.map(({ turn, request, split, input, output, estimated, action }) => [
        ...[title, label, turn, request],
        ...PARTS.map(({ key }) => split[key]),
        ...[input, output, estimated ? 'o200k' : 'provider', action],
      ]),
    ),
  );
  return toCsv([heading.split(' '), ...rows]);
}

function sectionMarkdown({ title, note, tables }: Section): string[] {
  return [
    `### ${title}`,
    escapeMarkdown(note),
    ...tables.flatMap(({ caption, headings, rows }) => [
      `**${escapeMarkdown(caption)}**`,
      rows.length > 0
        ? toMarkdown([headings, ...rows.map(({ cells }) => cells)]).trimEnd()
        : 'None.',
    ]),
  ];
}

function experimentMarkdown(experiment: Experiment, prices: Prices): string[] {
  const sections = [
    totalsSection(experiment, prices),
    ...detailSections(experiment, prices),
    callsSection(experiment),
  ];
  return [
    `## ${experiment.title}`,
    escapeMarkdown(`${finding(experiment)} ${provenance(experiment)}`),
    ...(experiment.outOfDate ? [`**Out of date.** ${OUT_OF_DATE}`] : []),
    `![Input tokens per call, for each tool set](${chartName(experiment)})`,
    ...sections.flatMap(sectionMarkdown),
  ];
}

/** The run whose app is handed in: one that finished if any did, built from scratch if any was. */
function bestSide(experiments: Experiment[]): { side: Side; title: string } | undefined {
  const rank = ({ done, requests }: Side): number =>
    (done ? 2 : 0) + (requests.some(({ building }) => building) ? 1 : 0);
  const all = experiments.flatMap(({ title, sides }) =>
    sides.toReversed().map((side) => ({ side, title })),
  );
  return all.sort((a, b) => rank(b.side) - rank(a.side))[0];
}

function appFiles({ run }: Side): Files {
  const files = Object.entries(run.transcript.disk).flatMap(([path, entry]) =>
    path.startsWith(WORKSPACE) && typeof entry === 'string'
      ? [[`app/${path.slice(WORKSPACE.length)}`, entry]]
      : [],
  );
  return Object.fromEntries(files);
}

export function handIn(experiments: Experiment[], prices: Prices, answers: Answers): Files {
  const best = bestSide(experiments);
  const analysis = [
    '# Context analysis',
    'Each model call is a row in `tokens.csv`.',
    ...(best
      ? [
          `\`app/\` is the workspace as “${best.side.label}” left it, on the project “${best.title}”.`,
        ]
      : []),
    '## My answers',
    ...Object.entries(QUESTIONS).flatMap(([id, heading]) => [
      `### ${heading}`,
      // The learner is this document's author, so their Markdown stays Markdown.
      answers[id]?.trim() || 'Not answered yet.',
    ]),
    ...experiments.flatMap((experiment) => experimentMarkdown(experiment, prices)),
  ];
  return {
    'analysis.md': `${analysis.join('\n\n')}\n`,
    'tokens.csv': tokensCsv(experiments),
    ...Object.fromEntries(
      experiments.map((experiment) => [chartName(experiment), chartSvg(experiment)]),
    ),
    ...(best && appFiles(best.side)),
  };
}
