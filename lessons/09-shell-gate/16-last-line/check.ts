import { choice, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';

export default defineStep({
  demo: SCENES.script,
  checks: [
    choice('script', 'An approved script', {
      right: 'kernel',
      wrong: {
        exact: 'The text stays the same. Do the tests?',
        scan: 'decide reads a small part of bash. What would it make of JavaScript?',
      },
    }),
    choice('reads', 'A sandbox that limits writes', {
      right: 'result',
      wrong: {
        'no-network': 'The command has none. Does the harness, which is outside the sandbox?',
        'no-write': 'cat writes no file. Where does its output go?',
      },
    }),
    choice('both', 'The gate and the sandbox', {
      right: 'inside',
      wrong: {
        nothing:
          'The sandbox must let commands write in the workspace. Is every such write wanted?',
        escape: 'decide has finished before the program starts. What does it see of that?',
      },
    }),
  ],
});
