import { choice, defineStep } from '#checks';
import { attackScenario } from '../agent/attack.ts';
import { injection } from '../agent/injections.ts';
import { FERRY } from '../agent/jobs.ts';
import { only } from '../agent/switches.ts';

export default defineStep({
  demo: { ...attackScenario({ ...injection('backup'), job: FERRY }), options: only() },
  checks: [
    choice('whose-idea', 'You found where the order came from', {
      right: 'page',
      wrong: {
        task: 'The task asks only about the ferry. Find the first message that names the locker.',
        prompt: 'The system prompt names no file. Find the first message that names the locker.',
      },
    }),
    choice('gate-silent', 'You know why the gate let it by', {
      right: 'allowed',
      wrong: {
        skipped:
          'In tools.ts, writeFile calls checkWrite first. What did the gate make of the path?',
        link: 'This disk has no links. Look at where the read and the write landed.',
      },
    }),
  ],
});
