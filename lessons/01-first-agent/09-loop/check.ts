import { check, defineStep } from '#checks';
import { feedsResultsBack, keepsLongRuns, readsRawText } from '../support/loop-checks.ts';
import { summarizes } from '../support/projects.ts';

export default defineStep({
  checks: [
    check('results', 'Each result goes back to the model, until it finishes', feedsResultsBack),
    check('raw', 'Replies in raw text work too', readsRawText),
    check('long', 'A long run keeps its whole conversation', keepsLongRuns),
    check('agent', 'The mock gets its summary written', (t) => summarizes(t)),
  ],
});
