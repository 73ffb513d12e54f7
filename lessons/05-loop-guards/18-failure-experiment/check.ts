import { defineStep, written } from '#checks';

export default defineStep({ checks: [written('failures-found', 'What you found')] });
