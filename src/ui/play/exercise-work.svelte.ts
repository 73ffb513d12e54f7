import { filterFiles, pickFiles, type Files } from '../../core/files.ts';
import { earlierIssue, editableFiles, scenarioId, withAnswer } from '../../course/exercise.ts';
import { workKey, type Work } from '../../course/work.ts';
import { setupFor, type Agent } from '../../scenario/agent.ts';
import type { Scenario, Setup } from '../../scenario/scenario.ts';
import { saved } from '../shell/saved.svelte.ts';

/** One exercise as its receiver works on it. */
export class ExerciseWork {
  readonly scenario: Scenario;
  readonly key: string;
  /** The exercise as it was set. */
  readonly given: Setup;
  readonly editable: string[];
  /** The editable files as the link has them: someone's answer, or else the starter. */
  readonly start: Files;
  /** Someone's answer always opens as they sent it. Edits to it are shown only when asked for. */
  showsEdits = $state(true);

  readonly #edits = $derived.by(() => saved.get(this.key)?.files ?? {});
  readonly isEdited = $derived.by(() =>
    this.editable.some((name) => (this.#edits[name] ?? this.start[name]) !== this.start[name]),
  );
  readonly files = $derived.by(() => ({
    ...this.start,
    ...pickFiles(this.showsEdits ? this.#edits : {}, this.editable),
  }));
  readonly setup = $derived.by(() => withAnswer(this.scenario, this.given, this.files));
  /** What is on the screen is someone's answer with the reader's changes. */
  readonly isAltered = $derived.by(
    () => !!this.scenario.answer && this.showsEdits && this.isEdited,
  );

  /** `carried` is what was typed in a frame on another site, whose storage is its own. */
  constructor(scenario: Scenario, agent: Agent, carried?: Files) {
    this.scenario = scenario;
    this.key = workKey.exercise(scenarioId(scenario));
    this.given = setupFor(agent, scenario);
    this.editable = editableFiles(scenario, this.given);
    this.start = pickFiles({ ...this.given.code, ...scenario.answer }, this.editable);
    this.showsEdits = !scenario.answer;

    if (carried) {
      const why = 'The code from the embedded exercise has been brought here.';
      this.#replace(pickFiles(carried, this.editable), why);
    } else if (!saved.get(this.key)?.updatedAt) {
      const earlier = earlierIssue(scenario, saved.progress.entries());
      const why = 'Your work on an earlier issue of this exercise has been carried over.';
      if (earlier) this.#replace(pickFiles(earlier.files, this.editable), why);
    }
  }

  /** With these beside it, the work can be reopened without the link. */
  get #origin(): Partial<Work> {
    return { title: this.scenario.title, source: JSON.stringify(this.scenario) };
  }

  edit = (file: string, text: string): void => {
    if (!this.showsEdits && this.isEdited)
      return this.#replace({ [file]: text }, 'You have begun a new edit of their answer.');
    this.showsEdits = true;
    saved.change((progress) => progress.saveFiles(this.key, { [file]: text }, this.#origin));
  };

  reset(file: string): void {
    const files = { ...this.files, [file]: this.given.code[file]! };
    const changed = filterFiles(files, (name) => files[name] !== this.start[name]);
    this.#replace(changed, `${file} was reset.`);
  }

  markPassed(files: Files): void {
    saved.change((progress) => {
      progress.update(this.key, (work) => ({ ...work, ...this.#origin }));
      progress.markPassed(this.key, files);
    });
  }

  #replace(files: Files, why: string): void {
    this.showsEdits = true;
    const fields = { ...this.#origin, given: false };
    saved.change((progress) => progress.replace(this.key, files, why, fields));
  }
}
