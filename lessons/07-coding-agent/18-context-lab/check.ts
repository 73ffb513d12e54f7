import { choice, defineStep, written } from '#checks';

export default defineStep({
  checks: [
    choice('when-ranges-pay', 'When ranged reads pay', {
      right: 'large',
      wrong: {
        always:
          'A result is only part of a call. Compare the calls and the totals for small files.',
        small: 'Searching costs no tokens: only what is sent does. Measure the large file.',
      },
    }),
    written('growth', 'Where the growth came from'),
    written('degraded', 'Whether behaviour got worse'),
    written('sustainable', 'Whether the cost is sustainable'),
    written('strategy', 'Which strategy would help'),
  ],
});
