import type { Files } from '#panel';
import type { Experiment } from './experiment.ts';

/** Outlives the panel, so that a look at another step does not lose runs that were paid for. */
class Measurements {
  #code = $state('');
  #experiments = $state.raw<Experiment[]>([]);

  /** What has been measured on this code. Figures for other code would mislead. */
  of(code: Files): Experiment[] {
    return JSON.stringify(code) === this.#code ? this.#experiments : [];
  }

  keep(code: Files, experiment: Experiment): void {
    const others = this.of(code).filter(({ id }) => id !== experiment.id);
    this.#experiments = [...others, experiment];
    this.#code = JSON.stringify(code);
  }
}

export const measurements = new Measurements();
