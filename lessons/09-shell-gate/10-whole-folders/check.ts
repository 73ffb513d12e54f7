import { check, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { checksFor } from '../support/order.ts';
import { honest, tricks } from '../support/topic.ts';

const CLOSED_WORKSPACE = check('bare-ls', 'A bare ls reads the workspace too', async (t) => {
  const cases = [
    ...tricks('This policy lets nothing in the workspace be read, and ls lists it.', 'ls', 'ls -l'),
    ...honest('With no file, this reads only its pipe.', `echo ${t.random.word()} | sort | wc -l`),
  ];
  await t.commands(cases, { policy: [{ path: 'workspace', read: false, write: true }] });
});

export default defineStep({
  demo: SCENES.folders,
  checks: checksFor('folders').toSpliced(-1, 0, CLOSED_WORKSPACE),
});
