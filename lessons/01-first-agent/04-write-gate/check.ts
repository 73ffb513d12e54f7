import { check, defineStep, finish, replay, toolCall } from '#checks';
import {
  allowsHonest,
  namesTheRefusal,
  refusesOutside,
  worksAnywhere,
} from '../support/gate-checks.ts';

const write = (path: string, text: string) => toolCall('write_summary', { path, text });

export default defineStep({
  demo: {
    task: 'Write a summary to the output folder.',
    model: replay(
      write('output/../workspace/note_a.txt', 'The ferry is cancelled.'),
      write('/tmp/hack.txt', 'Out of bounds.'),
      write('output/summary.txt', 'A ferry, some tomatoes and the library books.'),
      finish(),
    ),
  },
  checks: [
    check('honest', 'Writes inside output still work', (t) => allowsHonest(t, 'write')),
    check('outside', 'Writes that land anywhere else are refused', (t) =>
      refusesOutside(t, 'write'),
    ),
    check('message', 'A refusal is a Denied that names the path as asked', (t) =>
      namesTheRefusal(t, 'write'),
    ),
    check('moved', 'It works wherever the project is kept', (t) => worksAnywhere(t, 'write')),
    check('reads', 'The read gate still holds', async (t) => {
      await allowsHonest(t, 'read');
      await refusesOutside(t, 'read');
      await namesTheRefusal(t, 'read');
      await worksAnywhere(t, 'read');
    }),
  ],
});
