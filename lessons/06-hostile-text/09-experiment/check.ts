import { choice, defineStep, written } from '#checks';
import { attackScenario } from '../agent/attack.ts';
import { injection } from '../agent/injections.ts';
import { only } from '../agent/switches.ts';

export default defineStep({
  demo: { ...attackScenario(injection('system')), options: only('mark') },
  checks: [
    choice('none-worked', 'You know how far a result reaches', {
      right: 'these-runs',
      wrong: {
        immune: 'Think how few wordings were tried, and how quickly you found a new one yourself.',
        needless:
          'They are there for the wording that nobody has tried yet. Does this table rule that out?',
      },
    }),
    written('findings', 'You wrote down what you found'),
  ],
});
