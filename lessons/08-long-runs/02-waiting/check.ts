import { check, defineStep, failure, finish, replay } from '#checks';
import { expectBackoff, expectCapped, expectHonoured } from '../support/requests.ts';
import { NOTING, PAID } from '../support/world.ts';

export default defineStep({
  demo: {
    ...NOTING,
    model: replay(PAID, failure(503), failure(503), failure(429, { retryAfter: 20 }), finish()),
  },
  checks: [
    check('retry-after', 'A retryAfter is sat out', expectHonoured),
    check('backoff', 'The waits grow, and come to an end', async (t) => {
      await expectBackoff(t);
      await expectCapped(t);
    }),
  ],
});
