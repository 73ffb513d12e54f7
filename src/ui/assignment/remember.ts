import { assignmentKey, isAnswer, withoutModelAnswers } from '../../course/assignment.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { saved } from '../shell/saved.svelte.ts';

/** Keeps an assignment beside the work on it, so that it opens without its link. Gives its key. */
export function rememberAssignment(
  scenario: Scenario,
  source = JSON.stringify(withoutModelAnswers(scenario)),
): string {
  const key = assignmentKey(scenario);
  const whose = isAnswer(scenario) ? `, as ${scenario.student || 'someone'} answered it` : '';
  const title = (scenario.title || 'An assignment') + whose;
  saved.change((progress) =>
    progress.update(key, (work) =>
      work.source === source ? work : { ...work, title, source, updatedAt: progress.now() },
    ),
  );
  return key;
}
