import { defineStep } from '#checks';
import { reportsErrors, reportsRefusals, tellsThemApart } from '../support/error-checks.ts';
import { loopCheck } from '../support/loop-advice.ts';
import { stillLoops } from '../support/loop-checks.ts';
import { SNEAKY_TASK, summarizes } from '../support/projects.ts';

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    loopCheck('blocked', 'A refusal goes back as BLOCKED', reportsRefusals),
    loopCheck('error', 'Any other failure goes back as ERROR', reportsErrors),
    loopCheck('class', 'What was thrown decides, not its wording', tellsThemApart),
    loopCheck('agent', 'A sneaky run still ends with its summary', (t) =>
      summarizes(t, SNEAKY_TASK),
    ),
    loopCheck('loop', 'Calls that succeed work as before', stillLoops),
  ],
});
