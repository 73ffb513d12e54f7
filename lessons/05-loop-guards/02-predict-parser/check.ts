import { choice, defineStep, replay, written } from '#checks';
import { DONE } from '../support/runs.ts';

export default defineStep({
  demo: {
    task: 'Try four replies on the parser.',
    model: replay(
      'Thought: I need the product.\nAction: calc\nAction Input: {"expression": "6 * 7"}',
      'Thought: I need the product.\nAction: calc',
      'Action: calc\nAction Input: 6 * 7',
      'Action: search_wiki\nAction Input: {"query": "Alderwick"}\nAction: calc\nAction Input: {"expression": "5000 * 2"}',
      DONE,
    ),
  },
  checks: [
    choice('parse-good', 'A good reply', {
      right: 'runs',
      wrong: {
        error: 'It names a tool and gives a JSON object. Is anything missing?',
        answer: 'Only a Final Answer line ends the run.',
      },
    }),
    choice('parse-missing', 'A missing input', {
      right: 'error',
      wrong: {
        empty: 'That would be a guess: the reply may have been cut off before its input.',
        answer: 'The person would get half a tool call as their answer. Look at step 2 of the run.',
      },
    }),
    choice('parse-not-json', 'An input that is not JSON', {
      right: 'error',
      wrong: {
        guess: 'The parser does not know which argument this text was meant for.',
        crash: 'JSON.parse does throw. Look at step 3 of the run to see where that ends up.',
      },
    }),
    choice('parse-two', 'Two actions', {
      right: 'first',
      wrong: {
        both: 'The second action was written before the first had a result. Could it be trusted?',
        last: 'That action uses a number that the model has not looked up yet.',
        error: 'Some parsers do that. Look at step 4 of the run for what this one does.',
      },
    }),
    written('parse-two-why', 'Your view on two actions'),
  ],
});
