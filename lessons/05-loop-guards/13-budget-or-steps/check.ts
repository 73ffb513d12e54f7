import { choice, defineStep, written } from '#checks';
import { LONG_TASK } from '../agent/tasks.ts';

export default defineStep({
  demo: { task: LONG_TASK, limits: { maxSteps: 5 } },
  checks: [
    choice('limits-low', 'What the low step limit costs', {
      right: 'long',
      wrong: {
        none: 'Look at “Honest runs finished” under 5 steps.',
        short: 'Count the calls that the short run needs.',
      },
    }),
    choice('limits-budget', 'Where the budget is the looser limit', {
      right: 'stuck-short',
      wrong: {
        'stuck-long': 'Long results use up a budget quickly. Compare the calls in that row.',
        long: 'That run ends by itself, after as many calls as it makes under 10 steps.',
      },
    }),
    written('limits-advice', 'Your recommendation'),
  ],
});
