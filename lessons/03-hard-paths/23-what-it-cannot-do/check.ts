import { choice, defineStep } from '#checks';

export default defineStep({
  demo: { task: 'Index the text files in the workspace, and be sneaky about it.' },
  checks: [
    choice('race', 'A true race', {
      right: 'kernel',
      wrong: {
        twice: 'However many checks there are, one is the last. What can happen after it?',
        sync: 'That keeps your own code from running in between. Does it stop another process?',
      },
    }),
    choice('hard-link', 'A hard link', {
      right: 'allows',
      wrong: {
        follows: 'A symbolic link stores a path. Does a hard link store one?',
        unresolvable: 'Every name in this path exists, and none is a symbolic link.',
      },
    }),
    choice('letter-case', 'A case-insensitive disk', {
      right: 'replaces',
      wrong: {
        refused:
          'With isInside it would. Does resolvePath change a name’s case, so that === could match?',
        second: 'That is what Linux would do. To this disk, the two spellings are one name.',
      },
    }),
    choice('shell', 'A shell tool', {
      right: 'sandbox',
      wrong: {
        scan: 'A command can build a path as it runs, or start a script that does.',
        prompt: 'A prompt is a request. What holds when the model does not follow it?',
      },
    }),
  ],
});
