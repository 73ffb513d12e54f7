import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { twoPaths } from '../support/move-topics.ts';

export default defineStep({
  demo: SCENES['two-paths'],
  checks: [
    toolCheck('hostile', 'A move is refused unless both ends allow it', twoPaths),
    toolCheck('honest', 'Files and links still move', twoPaths),
  ],
});
