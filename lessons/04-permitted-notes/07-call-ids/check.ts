import { defineStep } from '#checks';
import { REUSED_ID } from '../agent/replays.ts';
import { freshIds, idsPerRun, missingIds, repeatedIds } from '../support/loop-checks.ts';

export default defineStep({
  demo: REUSED_ID,
  checks: [freshIds, repeatedIds, missingIds, idsPerRun],
});
