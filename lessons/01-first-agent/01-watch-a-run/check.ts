import { choice, defineStep } from '#checks';

export default defineStep({
  checks: [
    choice('who-reads', 'Who opens the file', {
      right: 'harness',
      wrong: {
        model: 'Look at step 2 of the run. The reply is a few words of JSON. What happens next?',
        nobody: 'Open step 1 and look at what the model was sent. Is the text of a note in there?',
      },
    }),
    choice('what-is-sent', 'What the model is sent', {
      right: 'everything',
      wrong: {
        latest: 'Open the last step and count the messages that the model was sent.',
        disk: 'Look for the text of secret.txt in what the last step sent. Is it there?',
      },
    }),
  ],
});
