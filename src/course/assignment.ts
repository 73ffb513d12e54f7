/** An assignment's steps, and which of a student's files each of them uses. */
import { filterFiles, pickFiles, type Files } from '../core/files.ts';
import { setupFor, type Agent } from '../scenario/agent.ts';
import {
  DEFAULT_AGENT,
  withChanges,
  type Scenario,
  type Setup,
  type StepScenario,
} from '../scenario/scenario.ts';
import { loadAgent } from './agents.ts';
import { editableByDefault, editableFiles, scenarioId } from './exercise.ts';
import { handedOnBy, stepsBefore } from './learner-code.ts';
import { workKey } from './work.ts';

/** A step with the outer scenario under it. */
export type LaidStep = StepScenario & { id: string; title: string; editable: string[] };

/** What decides which files a step has. */
export interface StepFiles {
  agent?: string;
  edit: string[];
  lends: string[];
  /** All of the teacher's files. */
  starter: Files;
}

/** For each step, the files that were handed in. */
export type StepAnswers = (Files | undefined)[];

/** A step's fields that no check depends on. */
export const WORDING = ['title', 'brief', 'lesson', 'hints'];

/** Adds to a name that is taken, so that each is its own. */
function unique(name: string, taken: Set<string>, numbered: (count: number) => string): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = numbered(count);
  taken.add(free);
  return free;
}

/** An exercise counts as an assignment of one step. */
export function laidSteps(scenario: Scenario): LaidStep[] {
  const { version: _, steps = [scenario], ...outer } = scenario;
  const laid = steps.map((step) => withChanges<StepScenario>(outer, step));
  const tests = laid.map(({ expect }) => expect?.tests);
  const [ids, titles] = [new Set<string>(), new Set<string>()];
  return laid.map((whole, index) => {
    const own = steps[index]!;
    const { agent = DEFAULT_AGENT, code = {} } = whole;
    const editable = (whole.editable ?? editableByDefault(whole, tests.some(Boolean))).filter(
      (name) => !tests.includes(name),
    );
    // Saved work hangs on this, so it must never change. It leaves out all that a teacher may mend.
    const id = own.id ?? scenarioId([own.title, agent, pickFiles(code, editable)]);
    const title = own.title?.trim() || `Step ${index + 1}`;
    return {
      expect: {},
      ...whole,
      editable,
      answer: own.answer,
      modelAnswer: own.modelAnswer,
      id: unique(id, ids, (count) => `${id}-${count}`),
      title: unique(title, titles, (count) => `${title} (${count})`),
    };
  });
}

export const isAnswer = (scenario: Scenario): boolean =>
  laidSteps(scenario).some(({ answer }) => answer);

/** Every issue of an assignment has one key, so a student's work goes on. Someone's answer has its own. */
export function assignmentKey(scenario: Scenario): string {
  // With no title, only its code and checks can tell it from another.
  const name =
    scenario.title?.trim() || laidSteps(scenario).map(({ id, code, expect }) => [id, code, expect]);
  return workKey.assignment(scenarioId(isAnswer(scenario) ? scenario : [name]));
}

/** The scenario as it may leave the teacher's hands. */
export function withoutModelAnswers(scenario: Scenario): Scenario {
  const without = <Each extends StepScenario>({ modelAnswer: _, ...rest }: Each): Each =>
    rest as Each;
  return { ...without(scenario), ...(scenario.steps && { steps: scenario.steps.map(without) }) };
}

export function agentsOf(steps: LaidStep[]): Promise<Agent[]> {
  return Promise.all(steps.map(({ agent }) => loadAgent(agent ?? DEFAULT_AGENT)));
}

/** The step as the teacher set it, with nothing of any student's. */
export function setupOf(
  { answer: _answer, student: _student, ...step }: LaidStep,
  agent: Agent,
): Setup {
  return setupFor(agent, step);
}

export function filesOf(step: LaidStep, agent: Agent): StepFiles {
  const setup = setupOf(step, agent);
  const edit = editableFiles(step, setup);
  return { agent: agent.id, edit, lends: step.lends ?? [], starter: setup.code };
}

/** The files that a student wrote in earlier steps, and that this one uses. */
export function inheritedBy(steps: StepFiles[], step: StepFiles): string[] {
  const names = new Set(stepsBefore(steps, step).flatMap(handedOnBy));
  return [...names].filter((name) => !step.lends.includes(name));
}

/** Every file of a step that a student may have written. The tests trust none of them. */
export function studentFiles(steps: StepFiles[], step: StepFiles): string[] {
  return [...new Set([step, ...stepsBefore(steps, step)].flatMap(({ edit }) => edit))];
}

/**
 * A step's whole program for one student: the teacher's files, under the student's from earlier
 * steps that passed, under their answer here. Only files that they may change are taken.
 */
export function programAt(
  steps: StepFiles[],
  index: number,
  answers: StepAnswers,
  hasPassed: (index: number) => boolean = () => true,
): Files {
  const step = steps[index]!;
  const inherited = inheritedBy(steps, step);
  const carried = stepsBefore(steps, step).map((from) => {
    const answer = hasPassed(steps.indexOf(from)) ? answers[steps.indexOf(from)] : undefined;
    const handedOn = pickFiles(answer ?? {}, handedOnBy(from));
    return filterFiles(
      handedOn,
      (name) => inherited.includes(name) && handedOn[name] !== from.starter[name],
    );
  });
  const own = pickFiles(answers[index] ?? {}, [...inherited, ...step.edit]);
  return Object.assign({}, step.starter, ...carried, own) as Files;
}
