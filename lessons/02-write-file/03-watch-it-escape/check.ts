import { choice, defineStep } from '#checks';

export default defineStep({
  checks: [
    choice('where', 'Where the notes went', {
      right: 'parent',
      wrong: {
        project: 'Look at the disk after the run. Which folder holds the new file?',
        root: 'The path starts from /project/workspace, and each .. goes up one folder.',
        nowhere: 'Read the result of the write_file call in the run.',
      },
    }),
    choice('absolute', 'What an absolute path does', {
      right: 'outside',
      wrong: {
        inside: 'Read fromProject again. What does it do when the path is absolute?',
        refused: 'Which line of writeFile or fromProject would do the refusing?',
      },
    }),
  ],
});
