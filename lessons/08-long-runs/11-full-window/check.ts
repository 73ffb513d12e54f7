import { check, defineStep } from '#checks';
import {
  compactAtEachRoom,
  expectNothingLost,
  expectShape,
  expectWholeTurns,
  longRun,
} from '../support/compactions.ts';
import { expectFinished, logOf } from '../support/world.ts';

export default defineStep({
  demo: { limits: { contextTokens: 3000 } },
  checks: [
    check('shape', 'A summary takes the place of the old turns', async (t) => {
      for (const compacted of await compactAtEachRoom(t)) {
        expectShape(t, compacted);
        expectNothingLost(t, compacted);
      }
    }),
    check('turns', 'Recent turns are kept whole, as far as they fit', async (t) => {
      for (const compacted of await compactAtEachRoom(t)) expectWholeTurns(t, compacted);
    }),
    check('long-run', 'A run outlasts its window', async (t) => {
      const { changes, model, lines } = longRun(t, () => t.random.sentence());
      const run = await t.run(changes, { model });
      const input = 'Eight turns of about 300 tokens, in a window of 1,500';
      expectFinished(t, run, input);
      t.equal(logOf(run), lines.join(''), { input });
    }),
  ],
});
