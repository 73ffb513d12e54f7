import { batch, check, defineStep, finish, replay } from '#checks';
import {
  expectEachAnswered,
  expectEffectsInOrder,
  expectFailuresAnswered,
} from '../support/batches.ts';
import { append, NOTING, read } from '../support/world.ts';

export default defineStep({
  demo: {
    ...NOTING,
    model: replay(
      batch(
        read('workspace/invoice.txt', 'a'),
        read('workspace/receipt.txt', 'b'),
        append('Paid the invoice.\n', 'c'),
      ),
      finish(),
    ),
  },
  checks: [
    check('each', 'Each call gets its result, in order', expectEachAnswered),
    check('failures', 'A failure is a result, and the rest still run', expectFailuresAnswered),
    check('order', 'Calls to one file take effect in order', expectEffectsInOrder),
  ],
});
