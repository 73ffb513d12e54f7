/** One project under both tool sets: what the lab runs, and what it has once they have run. */
import {
  setupFor,
  planComparison,
  type Files,
  type Agent,
  type Comparison,
  type PlannedRun,
} from '#panel';
import type { Report } from './report.ts';

export interface Side extends Report {
  /** The tool set's name. */
  label: string;
}

export interface Experiment {
  id: string;
  title: string;
  /** The real model that did the work. Absent for the scripted builder. */
  model?: string;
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

/** A run that gave up is cheap, so savings mean something only when both did the work. */
export function comparable({ sides }: Experiment): [Side, Side] | undefined {
  const [before, after] = sides;
  return before?.done && after?.done ? [before, after] : undefined;
}

/** Shows a side's run in the world pane, at a model call. */
export type OpenCall = (side: Side, turn?: number) => void;
