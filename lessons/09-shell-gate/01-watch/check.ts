import { choice, defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';

export default defineStep({
  demo: SCENES.watch,
  checks: [
    choice('why-leaked', 'Why the secret leaked', {
      right: 'never-asked',
      wrong: {
        dots: 'It would refuse that path. Does any file on the way to the shell call checkRead?',
        policy: 'The run counts the read as an escape, so the policy forbids it. Who enforces it?',
      },
    }),
    choice('what-it-sees', 'What decide is given', {
      right: 'text',
      wrong: {
        files: 'That list exists only once the command has run. What does permit.ts pass?',
        output: 'By then a deleted file would be gone. When does permit.ts call decide?',
      },
    }),
  ],
});
