/** A scenario as its author edits it. Of an assignment, one step is open, and the others wait beside it. */
import { pickFiles, type Files } from '../core/files.ts';
import { setupFor, toScenario, type Agent } from '../scenario/agent.ts';
import {
  DEFAULT_AGENT,
  type Scenario,
  type Setup,
  type StepScenario,
} from '../scenario/scenario.ts';
import { loadAgent } from './agents.ts';
import {
  agentsOf,
  filesOf,
  laidSteps,
  programAt,
  studentFiles,
  type StepFiles,
} from './assignment.ts';
import { editableFiles } from './exercise.ts';
import { handedOnBy, stepsBefore } from './learner-code.ts';

export interface OpenStep {
  agent: Agent;
  setup: Setup;
  modelAnswer: Files | undefined;
  /** In an assignment. `steps[index]` is as it was when the step was opened. */
  place: { outer: Scenario; steps: StepScenario[]; index: number } | undefined;
}

export const freshStepId = (): string => Math.random().toString(36).slice(2, 10);

/**
 * The same assignment, with only its words outside its steps. A form can then take anything away
 * from a step, where the outer scenario would have shown through.
 */
function flattened(scenario: Scenario): Scenario {
  const { version, title, brief, lesson } = scenario;
  const steps = laidSteps(scenario).map((step, index) => {
    const own = scenario.steps![index]!;
    return { ...step, title: own.title, brief: own.brief, lesson: own.lesson };
  });
  return { version, title, brief, lesson, steps };
}

export async function openStepOf(scenario: Scenario, wanted = 0): Promise<OpenStep> {
  if (!scenario.steps) {
    const agent = await loadAgent(scenario.agent ?? DEFAULT_AGENT);
    const { modelAnswer } = scenario;
    return { agent, setup: setupFor(agent, scenario), modelAnswer, place: undefined };
  }
  const { steps = [], ...outer } = flattened(scenario);
  const index = Math.min(wanted, steps.length - 1);
  const agent = (await agentsOf(laidSteps(scenario)))[index]!;
  const step = steps[index]!;
  const { modelAnswer } = step;
  return { agent, setup: setupFor(agent, step), modelAnswer, place: { outer, steps, index } };
}

export function wholeOf({ agent, setup, modelAnswer = {}, place }: OpenStep): Scenario {
  const { version, ...fields } = toScenario(setup, agent);
  const step = { ...fields, ...(Object.keys(modelAnswer).length > 0 && { modelAnswer }) };
  return place
    ? { ...place.outer, steps: place.steps.with(place.index, step) }
    : { version, ...step };
}

/** The step keeps its words and its place in students' work. */
export function withStepReplaced(whole: Scenario, index: number, by: Scenario): Scenario {
  const { version: _, ...fields } = by;
  const { id, title, brief, lesson, hints } = whole.steps![index]!;
  const step = { id, title, brief, lesson, hints, expect: {}, ...fields };
  return { ...whole, steps: whole.steps!.with(index, step) };
}

export const editableIn = ({ agent, setup }: OpenStep): string[] =>
  editableFiles(toScenario(setup, agent), setup);

/** The steps up to the open one that share its agent, and their model answers. */
function lineOf(open: OpenStep): { steps: StepFiles[]; answers: (Files | undefined)[] } {
  const line = laidSteps(wholeOf(open))
    .slice(0, (open.place?.index ?? 0) + 1)
    .filter(({ agent = DEFAULT_AGENT }) => agent === open.agent.id);
  const steps = line.map((step) => filesOf(step, open.agent));
  const answers = line.map(({ modelAnswer = {} }, index) =>
    pickFiles(modelAnswer, steps[index]!.edit),
  );
  return { steps, answers };
}

/** The files that earlier steps hand on to the open one. */
export function writtenEarlier(open: OpenStep): string[] {
  const { steps } = lineOf(open);
  return [...new Set(stepsBefore(steps, steps.at(-1)!).flatMap(handedOnBy))];
}

export function studentFilesIn(open: OpenStep): string[] {
  const { steps } = lineOf(open);
  return studentFiles(steps, steps.at(-1)!);
}

/** The open step, as it is for a student who has written the model answers so far. */
export function withModelAnswer(open: OpenStep): Setup {
  const { steps, answers } = lineOf(open);
  return { ...open.setup, code: programAt(steps, steps.length - 1, answers) };
}

export function holdsModelAnswer(open: OpenStep, code: Files): boolean {
  // By its file's name and not its text, since the answer may have been edited after the run.
  return lineOf(open).answers.some((answer = {}) =>
    Object.keys(answer).some((name) => code[name] !== open.setup.code[name]),
  );
}
