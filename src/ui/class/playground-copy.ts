import { workKey } from '../../course/work.ts';
import { withoutModelAnswers } from '../../course/assignment.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { readScenarioText } from '../../scenario/validate.ts';
import { SCENARIO } from '../play/draft-files.ts';
import { saved } from '../shell/saved.svelte.ts';

/** The assignment or exercise that is in the playground, as Share would send it. A half-made one is none. */
export function playgroundCopy(): Scenario | undefined {
  try {
    const { scenario } = readScenarioText(saved.get(workKey.playground)?.files[SCENARIO] ?? '');
    return scenario.steps || scenario.expect ? withoutModelAnswers(scenario) : undefined;
  } catch {
    return undefined;
  }
}
