import { defineStep } from '#checks';
import { BASIC_CHECKS } from '../support/parser-checks.ts';

export default defineStep({ demo: { options: { habit: 'broken-format' } }, checks: BASIC_CHECKS });
