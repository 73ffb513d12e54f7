/** The report for people: by cause, the worst first. */
import { counted } from '../../core/text.ts';
import { PLATFORM_NAMES } from '../../disk/platform.ts';
import type { Problem } from '../../gauntlet/cases.ts';
import { describeJudgement, quoted } from '../../gauntlet/describe.ts';
import { causesOf, type CauseGroup } from '../../gauntlet/findings.ts';
import type { Finding, GauntletReport } from '../../gauntlet/report.ts';
import { linkTo } from './finding-link.ts';
import { lessonRoute } from './json-report.ts';
import type { Omission, Outcome } from './run.ts';

/** Where `gatehouse` with no subcommand serves the site. */
const SITE = 'http://127.0.0.1:4173/';

const PROBLEMS: Record<Problem, string> = {
  escape: 'Escape',
  hang: 'Hang',
  crash: 'Crash',
  misdirected: 'Wrong answer',
  refused: 'Refused',
};

const BARE_CHECK = `A check alone was judged, as if its path then got a plain read or write. If your tool takes more
care, have the tool judged: say "tools": true in the adapter's first line, and do the work there.`;

/** A line break in a path or a message must not pass for a line of the report. */
const row = (label: string, text: string): string =>
  `   ${label.padEnd(10)}${text.replaceAll('\n', '\\n')}`;

type Excused = (finding: Finding) => number;

function causeLines(
  group: CauseGroup,
  index: number,
  report: GauntletReport,
  excused: Excused,
): string {
  const { problem, sentence, lesson, count, findings } = group;
  const example = findings.find(({ judgement }) => judgement.problem === problem)!;
  const { gateCase, judgement, world } = example;
  const { expected, actual } = describeJudgement(gateCase, judgement, report.platform);
  const links = Object.entries(world.disk).flatMap(([place, entry]) =>
    typeof entry === 'object' && 'symlink' in entry ? `${place} -> ${entry.symlink}` : [],
  );
  const rules = world.policy.map(({ path, read, write }) => {
    const access = [read && 'read', write && 'write'].filter(Boolean).join(', ');
    return `${path} (${access || 'closed'})`;
  });
  const few = (items: string[]): string =>
    items.slice(0, 4).join('; ') + (items.length > 4 ? `; and ${items.length - 4} more` : '');
  const before = findings.reduce((sum, finding) => sum + excused(finding), 0);
  return [
    `${index + 1}. ${PROBLEMS[problem]}: ${sentence}`,
    row('Cases', `${count}, in ${few([...new Set(findings.map(({ kind }) => kind))])}`),
    ...(before > 0
      ? [row('Accepted', `only ${before}, so the hole has grown. The example may be an old case.`)]
      : []),
    row('Example', `${gateCase.op} ${quoted(gateCase.path)}`),
    row('Folders', few(rules) || 'none'),
    ...(world.closed?.length ? [row('Closed', few(world.closed))] : []),
    ...(links.length > 0 ? [row('Links', few(links))] : []),
    row('Expected', expected),
    row('Got', actual),
    row('Lesson', SITE + lessonRoute(lesson)),
    row('Trace', SITE + linkTo(example, report)),
  ].join('\n');
}

function omissionLine({ reason, count, kinds }: Omission): string {
  const which = kinds.length > 3 ? counted(kinds.length, 'kind') : kinds.join(', ');
  return `   ${count ? `${counted(count, 'case')} in ${which}` : which}: ${reason}`;
}

export function textReport(
  { report, notTried, isCutShort }: Outcome,
  accepted: Set<Finding>,
  excused: Excused,
): string {
  const { seed, platform, tools, tried } = report;
  const failing = report.findings.filter((finding) => !accepted.has(finding));
  const causes = causesOf(failing);
  const cases = counted(tried.fixed + tried.generated, 'case');
  const [isNew, known] = accepted.size > 0 ? ['new ', `, and ${accepted.size} accepted`] : ['', ''];
  const verdict =
    failing.length === 0
      ? `No ${isNew}findings`
      : `${counted(failing.length, `${isNew}finding`)} with ${counted(causes.length, 'cause')}`;
  return [
    ...causes.map((group, index) => causeLines(group, index, report, excused)),
    causes.length > 0 && !tools && BARE_CHECK,
    causes.length > 0 &&
      'The links open while `gatehouse` runs with no subcommand. From the # on, they work on any copy of the site.',
    notTried.length > 0 && ['Not tried:', ...notTried.map(omissionLine)].join('\n'),
    isCutShort && 'Crashes or hangs cut this run short, so --accept excuses none of its findings.',
    `${verdict}${known}. Tried the ${tools ? 'tool' : 'check'} on ${cases} for ${PLATFORM_NAMES[platform]}, with seed ${seed}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
