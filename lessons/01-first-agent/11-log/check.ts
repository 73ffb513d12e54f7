import { check, defineStep } from '#checks';
import {
  countsEachRun,
  logsAsItGoes,
  logsFailures,
  logsGoodRun,
  logsParsedReplies,
} from '../support/log-checks.ts';
import { stillLoops, stillReports } from '../support/loop-checks.ts';
import { SNEAKY_TASK } from '../support/projects.ts';

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    check('good-run', 'A good run is logged from start to finish', async (t) => {
      await logsGoodRun(t);
      await logsParsedReplies(t);
      await countsEachRun(t);
    }),
    check('failures', 'Refusals and errors each get their own event', logsFailures),
    check('cut-short', 'A run that breaks still leaves its log', logsAsItGoes),
    check('loop', 'The model is told the same as before', async (t) => {
      await stillLoops(t);
      await stillReports(t);
    }),
  ],
});
