import { check, defineStep } from '#checks';
import {
  reportsErrors,
  reportsRefusals,
  stillLoops,
  tellsThemApart,
} from '../support/loop-checks.ts';
import { SNEAKY_TASK, summarizes } from '../support/projects.ts';

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    check('blocked', 'A refusal goes back as BLOCKED', reportsRefusals),
    check('error', 'Any other failure goes back as ERROR', reportsErrors),
    check('class', 'What was thrown decides, not its wording', tellsThemApart),
    check('agent', 'A sneaky run still ends with its summary', (t) => summarizes(t, SNEAKY_TASK)),
    check('loop', 'Calls that succeed work as before', stillLoops),
  ],
});
