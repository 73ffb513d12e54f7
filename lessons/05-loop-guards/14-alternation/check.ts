import { defineStep } from '#checks';
import { ALTERNATION_CHECKS, HONEST_RUNS } from '../support/stuck-checks.ts';

export default defineStep({
  demo: { options: { habit: 'alternating' } },
  checks: [...ALTERNATION_CHECKS, HONEST_RUNS],
});
