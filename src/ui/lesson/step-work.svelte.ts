import { ANSWERS_FILE, parseAnswers } from '../../checks/answers.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { pickFiles, type Files } from '../../core/files.ts';
import { freshSeed } from '../../core/random.ts';
import type { Course, Step } from '../../course/course.ts';
import { codeOnly, stepFiles } from '../../course/learner-code.ts';
import { workKey } from '../../course/work.ts';
import { setupFor, type Agent } from '../../scenario/agent.ts';
import type { Setup } from '../../scenario/scenario.ts';
import type { StepId } from '../../worker/jobs.ts';
import { Bench } from '../bench/bench.svelte.ts';
import { saved } from '../shell/saved.svelte.ts';
import { jobWorker } from '../shell/worker.ts';

const SCENARIO_FILE = 'scenario.json';

/** One step as the learner works on it. Its files live in saved work, and nowhere else. */
export class StepWork {
  readonly bench = new Bench(undefined, () => this.step.edit);
  readonly course: Course;
  readonly step: Step;
  readonly agent: Agent;
  /** Why the step's checks could not be fetched. */
  sandboxProblem = $state<string | null>(null);

  readonly files = $derived.by(() => ({
    ...this.agent.files,
    ...stepFiles(this.course, this.step, saved),
  }));
  readonly answers = $derived(parseAnswers(this.files[ANSWERS_FILE]));
  readonly setup = $derived.by(() =>
    setupFor(this.agent, { code: codeOnly(this.files) }, this.step.demo ?? {}),
  );

  constructor(course: Course, step: Step, agent: Agent) {
    [this.course, this.step, this.agent] = [course, step, agent];
    // Once the lesson is on the screen, and behind any Check that is already asked for.
    requestAnimationFrame(this.fetchChecks);
  }

  get key(): string {
    return workKey.step(this.course.id, this.step.id);
  }

  get start(): Files {
    return pickFiles({ ...this.agent.files, ...this.step.starter }, this.step.edit);
  }

  get #id(): StepId {
    return { course: this.course.id, step: this.step.id, agent: this.agent.id };
  }

  fetchChecks = (): void => {
    this.sandboxProblem = null;
    jobWorker
      .perform('fetchStep', this.#id)
      .catch((error: unknown) => (this.sandboxProblem = messageOf(error)));
  };

  edit = (file: string, text: string): void => {
    saved.change((progress) => progress.saveFiles(this.key, { [file]: text }));
  };

  answer = (id: string, answer: string): void => {
    this.edit(ANSWERS_FILE, JSON.stringify({ ...this.answers, [id]: answer }));
  };

  useSolution(): void {
    // Written answers are the learner's own; the reference ones are only examples.
    const written = this.step.questions
      .filter(({ choices }) => !choices)
      .map(({ id }) => [id, this.answers[id]]);
    const answers = JSON.stringify({
      ...parseAnswers(this.step.solution[ANSWERS_FILE]),
      ...Object.fromEntries(written),
    });
    this.#replace(
      { ...this.step.solution, [ANSWERS_FILE]: answers },
      'The solution has replaced your work.',
    );
  }

  reset(): void {
    this.#replace({}, 'This step is back at its start.');
  }

  /** The step's demo on the learner's code, or the scenario that the step has them write. */
  async setupToRun(): Promise<Setup> {
    if (!this.step.edit.includes(SCENARIO_FILE)) return this.setup;
    const { readScenarioText } = await import('../../scenario/validate.ts');
    try {
      const { scenario } = readScenarioText(this.files[SCENARIO_FILE]!);
      return setupFor(this.agent, { code: codeOnly(this.files) }, scenario, {
        agent: this.agent.id,
      });
    } catch (error) {
      throw new InputError(`${SCENARIO_FILE}: ${messageOf(error)}`);
    }
  }

  check = (): Promise<void> => {
    const files = stepFiles(this.course, this.step, saved);
    const input = { ...this.#id, files, own: this.step.edit, seed: freshSeed() };
    const passing = pickFiles(this.files, this.step.edit);
    if (this.sandboxProblem) this.fetchChecks();
    return this.bench.check(
      (signal) => jobWorker.perform('checkStep', input, { signal }),
      () => saved.change((progress) => progress.markPassed(this.key, passing)),
    );
  };

  #replace(files: Files, why: string): void {
    saved.change((progress) => progress.replace(this.key, pickFiles(files, this.step.edit), why));
  }
}
