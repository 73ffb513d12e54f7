/** One project under both tool sets: what the lab runs, and what it has once they have run. */
import {
  cellName,
  isOutOfDate,
  setupFor,
  planComparison,
  type Files,
  type Agent,
  type Comparison,
  type PlannedRun,
  type Result,
} from '#panel';
import { reportOn, type Report } from './report.ts';

export const OUT_OF_DATE = 'Your code has changed since this was measured.';

export interface Side extends Report {
  /** The tool set's name. */
  label: string;
}

export interface Experiment {
  id: string;
  title: string;
  /** The real model that did the work. Absent for the scripted builder. */
  model?: string;
  outOfDate?: boolean;
  /** The baseline, then the tool set that is meant to improve on it. Fewer, if it was stopped. */
  sides: Side[];
}

export interface Plan extends Pick<Experiment, 'id' | 'title'> {
  runs: PlannedRun[];
}

/** The agent's own comparison says which projects and tool sets there are. */
export function toolSetComparison(agent: Agent): Comparison {
  const comparison = agent.comparisons?.find(({ id }) => id === 'tool-sets');
  if (!comparison) throw new Error(`The context lab needs a tool-sets comparison in ${agent.id}.`);
  return comparison;
}

export function planExperiment(
  agent: Agent,
  code: Files,
  project: string,
  clearResults: boolean,
): Plan {
  const base = setupFor(agent, { code, options: { clearResults } });
  const runs = planComparison(toolSetComparison(agent), base).filter(
    ({ task }) => task.id === project,
  );
  const { label } = runs[0]!.task;
  return clearResults
    ? { id: `${project}-cleared`, title: `${label}, old results cleared`, runs }
    : { id: project, title: label, runs };
}

/** What a saved result says of a plan, now that the code is this. */
export function experimentOf(
  { id, title, runs }: Plan,
  result: Result | undefined,
  code: Files,
): Experiment | undefined {
  if (!result) return undefined;
  const sides = runs.flatMap((planned) => {
    const run = result.runs.find(({ cell }) => cell === cellName(planned));
    return run ? { ...reportOn(run), label: planned.variant.label } : [];
  });
  return { id, title, model: result.model, outOfDate: isOutOfDate(result, code), sides };
}

/** A run that gave up is cheap, so savings mean something only when both did the work. */
export function comparable({ sides }: Experiment): [Side, Side] | undefined {
  const [before, after] = sides;
  return before?.done && after?.done ? [before, after] : undefined;
}

/** Shows a side's run in the world pane, at a model call. */
export type OpenCall = (side: Side, turn?: number) => void;
