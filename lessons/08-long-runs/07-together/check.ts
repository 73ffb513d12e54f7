import { defineStep } from '#checks';
import { diskWith } from '../agent/ledger.ts';
import { overlapChecks } from '../support/overlap.ts';

export default defineStep({
  demo: { disk: diskWith(3) },
  checks: overlapChecks,
});
