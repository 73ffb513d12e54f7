import { defineStep } from '#checks';
import { loopCheck } from '../support/loop-advice.ts';
import {
  feedsResultsBack,
  finishesAtOnce,
  keepsLongRuns,
  readsRawText,
  startsAfresh,
} from '../support/loop-checks.ts';
import { summarizes } from '../support/projects.ts';

export default defineStep({
  checks: [
    loopCheck(
      'results',
      'Each result goes back to the model, until it finishes',
      feedsResultsBack,
      finishesAtOnce,
      startsAfresh,
    ),
    loopCheck('raw', 'Replies in raw text work too', readsRawText),
    loopCheck('long', 'A long run keeps its whole conversation', keepsLongRuns),
    loopCheck('agent', 'The mock gets its summary written', (t) => summarizes(t)),
  ],
});
