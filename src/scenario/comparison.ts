import { withChanges, type Changes, type Setup } from './scenario.ts';
import type { Run, Transcript } from './transcript.ts';

export interface ComparisonTask {
  id: string;
  label: string;
  changes: Changes;
  /** Free for the comparison's own use, such as telling honest tasks from attacks. */
  group?: string;
}

export interface ComparisonVariant {
  id: string;
  label: string;
  /** Applied over the task's changes. `options` merge by key here. */
  changes: Changes;
}

export interface ComparisonRun extends Run {
  task: ComparisonTask;
  variant: ComparisonVariant;
}

/** Tasks as rows, variants as columns, and one run in each cell. */
export interface Comparison {
  id: string;
  title: string;
  /** A sentence or two above the table, on what is compared and how to read it. */
  description: string;
  /** The heading of the first column, such as "Task" or "Habit". */
  rowHeading: string;
  tasks: ComparisonTask[];
  variants: ComparisonVariant[];
  /** A few words on one run, and whether it went well. */
  cell(run: ComparisonRun): { text: string; good: boolean | null };
  /** Why a run that ended in good order still says nothing for its column, such as a defence that threw. */
  failure?(run: ComparisonRun): string | undefined;
  /** True for a run whose error is what the table sets out to show, and so spoils no total. */
  isExpectedError?(run: ComparisonRun): boolean;
  /** The rows under the table: one figure for each variant, from its runs so far. */
  measures: { label: string; of(runs: ComparisonRun[]): string | number }[];
  countsTokens?: boolean;
  /** An experiment, meant for the learner's own model. It also runs on the scripted one. */
  wantsRealModel?: boolean;
}

export interface PlannedRun {
  task: ComparisonTask;
  variant: ComparisonVariant;
  setup: Setup;
}

/** Every cell's setup, row by row, so that a stopped comparison still compares like with like. */
export function planComparison(comparison: Comparison, base: Setup): PlannedRun[] {
  return comparison.tasks.flatMap((task) =>
    comparison.variants.map((variant) => {
      const options = { ...base.options, ...task.changes.options, ...variant.changes.options };
      const setup = [task.changes, variant.changes, { options }].reduce<Setup>(withChanges, base);
      return { task, variant, setup };
    }),
  );
}

/** Why a run broke down: a crash, of the harness or of its gate, a timeout, or no reply. */
export function breakdownOf({ error, decisions }: Transcript): string | undefined {
  return error?.message ?? decisions.find(({ crashed }) => crashed)?.detail;
}

export function failureOf(comparison: Comparison, run: ComparisonRun): string | undefined {
  if (comparison.isExpectedError?.(run)) return undefined;
  return breakdownOf(run.transcript) ?? comparison.failure?.(run);
}

/** A run that failed never counts in its column's favour, whatever the comparison makes of it. */
export function cellOf(comparison: Comparison, run: ComparisonRun): ReturnType<Comparison['cell']> {
  const cell = comparison.cell(run);
  return failureOf(comparison, run) === undefined ? cell : { text: `${cell.text} †`, good: false };
}

/** The table as plain text cells: a heading row, a row for each task, then the measures. */
export function comparisonRows(comparison: Comparison, runs: ComparisonRun[]): string[][] {
  const columns = comparison.variants.map(({ id }) =>
    runs.filter(({ variant }) => variant.id === id),
  );
  const failed = columns.map(
    (column) => column.filter((run) => failureOf(comparison, run) !== undefined).length,
  );
  const cellText = (column: ComparisonRun[], taskId: string): string => {
    const run = column.find(({ task }) => task.id === taskId);
    return run ? cellOf(comparison, run).text : '';
  };
  return [
    [comparison.rowHeading, ...comparison.variants.map(({ label }) => label)],
    ...comparison.tasks.map(({ id, label }) => [
      label,
      ...columns.map((column) => cellText(column, id)),
    ]),
    ...comparison.measures.map(({ label, of }) => [
      label,
      ...columns.map((column, index) =>
        column.length > 0 ? `${of(column)}${failed[index] ? ' †' : ''}` : '',
      ),
    ]),
    ...(failed.some(Boolean) ? [['† Runs that failed', ...failed.map(String)]] : []),
  ];
}
