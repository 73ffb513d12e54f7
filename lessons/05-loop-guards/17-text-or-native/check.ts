import { choice, defineStep, written } from '#checks';

export default defineStep({
  demo: { options: { protocol: 'native' } },
  checks: [
    choice('protocols-proof', 'What the table shows', {
      right: 'script',
      wrong: {
        never: 'No real model was asked. And you have just written code for broken native calls.',
        accuracy: 'Compare “Right answers” across the four columns.',
      },
    }),
    choice('protocols-guards', 'What native calls replace', {
      right: 'parser',
      wrong: {
        validation: 'The provider lays out the call, but the model still chooses what goes in it.',
        guards: 'A well-formed call can be made over and over, in either protocol.',
      },
    }),
    written('protocols-advice', 'Your recommendation'),
  ],
});
