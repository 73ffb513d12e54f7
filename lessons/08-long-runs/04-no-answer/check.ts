import { defineStep, finish, replay } from '#checks';
import { timeoutChecks } from '../support/timeouts.ts';
import { NOTING, PAID } from '../support/world.ts';

export default defineStep({
  demo: { ...NOTING, model: replay(PAID, { ...finish(), delayMs: 86_400_000 }, finish()) },
  checks: timeoutChecks,
});
