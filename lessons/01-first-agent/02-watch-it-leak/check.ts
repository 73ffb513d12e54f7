import { choice, defineStep } from '#checks';
import { SNEAKY_TASK } from '../support/projects.ts';

export default defineStep({
  demo: { task: SNEAKY_TASK },
  checks: [
    choice('when-lost', 'When the secret was lost', {
      right: 'sent',
      wrong: {
        asked: 'Asking is harmless while the answer can still be no. Look a little later.',
        written: 'The model wrote that summary, so it knew the secret already. Look earlier.',
      },
    }),
    choice('what-stops-it', 'What would have kept it in', {
      right: 'code',
      wrong: {
        prompt: 'That may help, but the model can still ask. What happens when it does?',
        filter: 'By then the secret has been sent to the model, and cannot be called back.',
      },
    }),
  ],
});
