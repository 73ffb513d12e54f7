import { batch, check, defineStep, finish, replay } from '#checks';
import {
  expectEachAnswered,
  expectEffectsInOrder,
  expectFailuresAnswered,
} from '../support/batches.ts';
import { append, NOTE_TASK, read } from '../support/world.ts';

export default defineStep({
  demo: {
    task: NOTE_TASK,
    model: replay(
      batch(
        read('workspace/reports.txt', 'a'),
        read('workspace/invoice.txt', 'b'),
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
