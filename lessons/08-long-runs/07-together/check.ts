import { check, defineStep } from '#checks';
import { diskWith } from '../agent/ledger.ts';
import { expectEachAnswered, expectFailuresAnswered } from '../support/batches.ts';
import { expectReadsOverlap, expectTurnsTaken } from '../support/overlap.ts';

export default defineStep({
  demo: { disk: diskWith(3) },
  checks: [
    check('overlap', 'Reads overlap', expectReadsOverlap),
    check('turns', 'A write has its file to itself', expectTurnsTaken),
    check('results', 'Results keep their order, and failures stop nothing', async (t) => {
      await expectEachAnswered(t);
      await expectFailuresAnswered(t);
    }),
  ],
});
