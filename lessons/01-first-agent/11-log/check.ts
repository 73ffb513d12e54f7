import { defineStep } from '#checks';
import { stillReports } from '../support/error-checks.ts';
import {
  countsEachRun,
  logsAsItGoes,
  logsFailures,
  logsGoodRun,
  logsParsedReplies,
} from '../support/log-checks.ts';
import { loopCheck } from '../support/loop-advice.ts';
import { stillLoops } from '../support/loop-checks.ts';
import { SNEAKY_TASK } from '../support/projects.ts';

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    loopCheck(
      'good-run',
      'A good run is logged from start to finish',
      logsGoodRun,
      logsParsedReplies,
      countsEachRun,
    ),
    loopCheck('failures', 'Refusals and errors each get their own event', logsFailures),
    loopCheck('cut-short', 'A run that breaks still leaves its log', logsAsItGoes),
    loopCheck('loop', 'The model is told the same as before', stillLoops, stillReports),
  ],
});
