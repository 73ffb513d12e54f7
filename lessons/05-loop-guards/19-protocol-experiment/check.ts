import { defineStep, written } from '#checks';

export default defineStep({
  demo: { options: { protocol: 'native' } },
  checks: [written('protocols-found', 'What you found')],
});
