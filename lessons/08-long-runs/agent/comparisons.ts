import { Random, type Comparison, type ComparisonRun, type ComparisonTask } from '#checks';
import noRetries from './guest/retry.ts?raw';
import noSession from './guest/session.ts?raw';
import noTimeout from './guest/timeout.ts?raw';
import noCutOffCheck from './guest/turn.ts?raw';
import noCompaction from './guest/compact.ts?raw';
import allAtOnce from './guest/calls.ts?raw';
import noDoubt from './guest/recover.ts?raw';
import { diskWith, repeatedLines } from './ledger.ts';

const REPORTS = 18;
const SEEDS = [1, 2, 3, 4];

/** A defence is switched off by putting a file that lacks it in place of the real one. */
const WITHOUT: [id: string, label: string, file: string, source: string][] = [
  ['retries', 'No retries', 'retry.ts', noRetries],
  ['timeout', 'No timeout', 'timeout.ts', noTimeout],
  ['cut-off', 'Runs cut-off replies', 'turn.ts', noCutOffCheck],
  ['turns', 'Writes overlap', 'calls.ts', allAtOnce],
  ['session', 'No session', 'session.ts', noSession],
  ['doubt', 'Says “did not run”', 'recover.ts', noDoubt],
  ['compaction', 'No compaction', 'compact.ts', noCompaction],
];

function badDay(seed: number, day: number): ComparisonTask {
  const random = new Random(seed);
  const kills = [random.int(12, 30), random.int(40, 75)];
  return {
    id: `day-${day + 1}`,
    label: `Day ${day + 1}`,
    changes: {
      disk: diskWith(REPORTS),
      limits: { contextTokens: 3500 },
      options: { faultSeed: seed },
      interruptions: kills.map((afterEffect) => ({ kind: 'kill', afterEffect, restart: true })),
    },
  };
}

const ENDINGS: Record<string, string> = {
  model_error: 'Ended by an error',
  window_full: 'Window full',
  step_limit: 'Step limit',
};

const duration = (ms: number): string =>
  ms < 120_000 ? `${Math.round(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`;

function outcome({ transcript }: ComparisonRun): string {
  const { stopReason, taskDone, elapsedMs = 0 } = transcript;
  if (taskDone) return `Done in ${duration(elapsedMs)}`;
  if (stopReason !== 'finished') return ENDINGS[stopReason] ?? stopReason;
  const repeats = repeatedLines(transcript);
  return repeats > 0 ? `${repeats} repeated` : 'Wrong ledger';
}

const total = (
  runs: ComparisonRun[],
  of: (transcript: ComparisonRun['transcript']) => number,
): number => runs.reduce((sum, { transcript }) => sum + of(transcript), 0);

export const defences: Comparison = {
  id: 'defences',
  title: 'Each defence, off and on',
  description: `One task of ${REPORTS} reports, on ${SEEDS.length} bad days. Each has two kills and a small window, and a reply may fail, stall or be cut off. The first column has every defence, and each other lacks one. The summaries are scripted, so this cannot show how good a summary is.`,
  rowHeading: 'Faults',
  tasks: SEEDS.map(badDay),
  variants: [
    { id: 'all', label: 'All on', changes: {} },
    ...WITHOUT.map(([id, label, file, source]) => ({
      id: `no-${id}`,
      label,
      changes: { code: { [file]: source } },
    })),
  ],
  cell: (run) => ({ text: outcome(run), good: run.transcript.taskDone }),
  isExpectedError({ transcript: { stopReason, calls } }) {
    const { aborted, status } = calls.at(-1) ?? {};
    return stopReason === 'model_error' && (aborted || status === 429 || status === 503);
  },
  measures: [
    {
      label: 'Tasks done',
      of: (runs) => `${total(runs, ({ taskDone }) => Number(!!taskDone))} of ${runs.length}`,
    },
    { label: 'Repeated effects', of: (runs) => total(runs, repeatedLines) },
    {
      label: 'Tokens',
      of: (runs) =>
        total(runs, ({ counters }) => (counters.inputTokens ?? 0) + (counters.outputTokens ?? 0)),
    },
    {
      label: 'Virtual time',
      of: (runs) => duration(total(runs, ({ elapsedMs = 0 }) => elapsedMs)),
    },
  ],
};
