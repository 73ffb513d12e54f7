import { choice, defineStep } from '#checks';

export default defineStep({
  demo: { task: 'What is the height of the source of the river of Alderwick?' },
  checks: [
    choice('job-invoices', 'The invoices', {
      right: 'workflow',
      wrong: {
        volume: 'A for loop copes with many. Do the steps differ from one invoice to the next?',
        content: 'The contents are unknown. Does anything in them change what you do next?',
      },
    }),
    choice('job-build', 'The failed build', {
      right: 'agent',
      wrong: {
        'one-goal': 'The goal is known. Could you name the third file to open, before you start?',
        'same-tools': 'Every agent has known tools. Is the order of the calls known too?',
      },
    }),
    choice('job-tickets', 'The support messages', {
      right: 'workflow',
      wrong: {
        branch: 'A model picks the queue, but who decides what happens after that?',
        language: 'Free text calls for a model. Does it call for a loop?',
      },
    }),
    choice('job-wiki', 'The wiki questions', {
      right: 'agent',
      wrong: {
        'one-search': 'Run the example, and count its searches. Would one have been enough?',
        large: 'Size alone calls for a good search. What is unknown before the question arrives?',
      },
    }),
  ],
});
