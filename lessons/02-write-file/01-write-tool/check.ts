import { check, defineStep, finish, replay, toolCall } from '#checks';
import { createsFiles, replacesFiles, worksAnywhere } from '../support/writes.ts';

export default defineStep({
  demo: {
    task: 'Start a to-do list.',
    model: replay(
      toolCall('write_file', { path: 'docs/todo.txt', text: 'Test the cart.' }),
      finish(),
    ),
  },
  checks: [
    check('creates', 'It creates a file in the project, and says so', createsFiles),
    check('replaces', 'It replaces a file that is already there', replacesFiles),
    check('moved', 'It works wherever the project is kept', worksAnywhere),
  ],
});
