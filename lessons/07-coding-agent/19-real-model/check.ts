import { defineStep, written } from '#checks';

export default defineStep({ checks: [written('real-model', 'What you found')] });
