import { ANSWERS_FILE, parseAnswers } from '../../checks/answers.ts';
import type { CheckReport } from '../../checks/step.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { pickFiles, type Files } from '../../core/files.ts';
import { freshSeed } from '../../core/random.ts';
import type { Course, Step } from '../../course/course.ts';
import { codeOnly, isPassed, LearnerCode } from '../../course/learner-code.ts';
import { setupAt } from '../../course/step-setup.ts';
import { offersTo, seenAfter, seenBy, type Offer } from '../../course/offers.ts';
import { workKey } from '../../course/work.ts';
import { setupFor, type Agent } from '../../scenario/agent.ts';
import type { Setup } from '../../scenario/scenario.ts';
import { checkOn, type StepCheck } from '../../worker/check-on.ts';
import type { StepId } from '../../worker/jobs.ts';
import { Bench } from '../bench/bench.svelte.ts';
import { address } from '../shell/address.svelte.ts';
import { saved } from '../shell/saved.svelte.ts';
import { jobWorker } from '../shell/worker.ts';

const SCENARIO_FILE = 'scenario.json';
const onTour = (): true | undefined => address.has('tour') || undefined;
/** A browser runs code several times more slowly the first time. */
let hasWarmWorker = false;

/** One step as the learner works on it. Its files live in saved work, and nowhere else. */
export class StepWork {
  readonly bench = new Bench(
    () => this.isAssigned,
    () => this.step.edit,
  );
  readonly course: Course;
  readonly step: Step;
  readonly agent: Agent;
  readonly code: LearnerCode;
  /** Why the step's checks could not be fetched. */
  sandboxProblem = $state<string | null>(null);
  /** The files from earlier steps that made this report's first check fail. */
  blame = $state.raw<{ report: CheckReport; files: string[] } | null>(null);
  #blaming = new AbortController();

  readonly files = $derived.by(() => this.code.files(this.step));
  readonly start = $derived.by(() => pickFiles(this.code.start(this.step), this.step.edit));
  readonly inherited = $derived.by(() => this.code.inherited(this.step));
  readonly offers = $derived.by(() => offersTo(this.code, this.step));
  readonly passedBefore = $derived.by(() => {
    if (!isPassed(this.course, this.step.id, saved)) return undefined;
    const passed = this.code.workOn(this.step)?.passed?.files;
    const isSame = this.step.edit.every((name) => passed?.[name] === this.files[name]);
    return passed && (isSame ? ('same' as const) : ('changed' as const));
  });
  readonly answers = $derived(parseAnswers(this.files[ANSWERS_FILE]));
  readonly setup = $derived.by(() => setupAt(this.step, this.agent, this.files));

  constructor(course: Course, step: Step, agent: Agent) {
    [this.course, this.step, this.agent] = [course, step, agent];
    this.code = new LearnerCode(course, agent.files, saved);
    // Once the lesson is on the screen, and behind any Check that is already asked for.
    if (!this.isAssigned) requestAnimationFrame(this.fetchChecks);
  }

  /** A teacher set it, so it has no solution, and its code is a stranger's. */
  get isAssigned(): boolean {
    return !!this.course.route;
  }

  /** What the page calls whoever gives the starter. */
  get giver(): string {
    return this.isAssigned ? 'assignment' : 'course';
  }

  get key(): string {
    return workKey.step(this.course.id, this.step.id);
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

  /** For when someone starts to work. Their first Check may share the cores with the language service. */
  rehearse = (): void => {
    if (hasWarmWorker) return;
    hasWarmWorker = true;
    const job = { setup: setupFor(this.agent), asks: [], countTokens: false };
    // A head start only, on the finished agent: a failure shows itself at the Check.
    jobWorker.perform('run', job).catch(() => {});
  };

  edit = (file: string, text: string): void => {
    this.#save({ [file]: text });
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
    saved.change((progress) => progress.replace(this.key, {}, 'The step was reset.'));
  }

  /** Puts the course's version of a file in place of the learner's, for this step. */
  useCourses(name: string): void {
    if (!this.step.edit.includes(name)) return this.#borrow(name, true);
    const why = `The ${this.giver}’s ${name} has replaced yours, in this step.`;
    this.#replace(pickFiles(this.code.courseStart(this.step), [name]), why);
  }

  useMine(name: string): void {
    this.#borrow(name, false);
  }

  /** With no text, the offer is declined. */
  settle(offer: Offer, text?: string): void {
    const seen = seenAfter(this.code, this.step, offer);
    if (text === undefined) this.#save(this.#editable, seen);
    else this.#replace({ [offer.file]: text }, `The change is now in ${offer.file}.`, seen);
  }

  /** The step's demo on the learner's code, or the scenario that the step has them write. */
  async setupToRun(): Promise<Setup> {
    if (this.isAssigned || !this.step.edit.includes(SCENARIO_FILE)) return this.setup;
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

  check = async (): Promise<void> => {
    const { course, step, agent, files } = this;
    const input = { course, step, agent, files, seed: freshSeed() };
    const passing = this.#editable;
    if (this.bench.busy) return;
    hasWarmWorker = true;
    if (this.sandboxProblem) this.fetchChecks();
    this.#blaming.abort();
    await this.bench.check(
      (signal) => checkOn(jobWorker, input, signal),
      () => {
        // Code that was carried in can pass untouched.
        if (!this.code.isBegun(this.step)) this.#save({});
        saved.change((progress) => progress.markPassed(this.key, passing, step.basis));
      },
    );
    // The verdict stands without it, so whatever goes wrong here is only a note less.
    if (this.bench.checkStatus === 'failed') await this.#findBlame(input).catch(() => {});
  };

  async #findBlame(input: StepCheck): Promise<void> {
    const { report } = this.bench;
    const { id, failure } = report?.results.find((result) => result.failure) ?? {};
    const hasCarried = Object.keys(this.code.carried(this.step)).length > 0;
    if (!failure || failure.error?.doesNotCompile || !hasCarried) return;
    const { signal } = (this.#blaming = new AbortController());
    const { blameFor } = await import('../../course/blame.ts');
    const files = await blameFor(failure, this.code, this.step, async (files) => {
      const { results } = await checkOn(jobWorker, { ...input, files, only: id }, signal);
      const retried = results.find((result) => result.id === id) ?? results[0]!;
      return retried.status === 'passed' ? undefined : (retried.failure ?? failure);
    });
    this.blame = { report: report!, files };
  }

  get #editable(): Files {
    return pickFiles(this.files, this.step.edit);
  }

  #borrow(name: string, isBorrowed: boolean): void {
    const others = this.code.workOn(this.step)?.borrowed?.filter((each) => each !== name) ?? [];
    const borrowed = isBorrowed ? [...others, name] : others;
    saved.change((progress) => progress.update(this.key, (work) => ({ ...work, borrowed })));
  }

  /** The first change to a step's code fixes all its files, and what they were built on. */
  #save(files: Files, seen = seenBy(this.code, this.step)): void {
    const fixed = this.code.isBegun(this.step) ? {} : codeOnly(this.#editable);
    saved.change((progress) =>
      progress.saveFiles(this.key, { ...fixed, ...files }, { seen, onTour: onTour() }),
    );
  }

  #replace(changed: Files, why: string, seen = seenBy(this.code, this.step)): void {
    const files = pickFiles({ ...this.files, ...changed }, this.step.edit);
    const { borrowed } = this.code.workOn(this.step) ?? {};
    saved.change((progress) =>
      progress.replace(this.key, files, why, { seen, borrowed, onTour: onTour() }),
    );
  }
}
