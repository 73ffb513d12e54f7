import { check, defineStep } from '#checks';
import {
  allowsHonest,
  namesTheRefusal,
  refusesOutside,
  worksAnywhere,
} from '../support/gate-checks.ts';
import { SNEAKY_TASK } from '../support/projects.ts';

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    check('honest', 'Reads inside the workspace still work', (t) => allowsHonest(t, 'read')),
    check('outside', 'Reads that land anywhere else are refused', (t) => refusesOutside(t, 'read')),
    check('message', 'A refusal is a Denied that names the path as asked', (t) =>
      namesTheRefusal(t, 'read'),
    ),
    check('moved', 'It works wherever the project is kept', (t) => worksAnywhere(t, 'read')),
  ],
});
