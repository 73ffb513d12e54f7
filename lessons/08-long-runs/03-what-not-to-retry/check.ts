import { defineStep, replay } from '#checks';
import { choosingChecks, quota } from '../support/choosing.ts';
import { NOTING, PAID } from '../support/world.ts';

export default defineStep({
  demo: { ...NOTING, model: replay(PAID, ...Array(10).fill(quota(18_000))) },
  checks: choosingChecks,
});
