import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { toolCheck } from '../support/tool-checks.ts';
import { twoPaths, wholeFolders } from '../support/move-topics.ts';

export default defineStep({
  demo: SCENES['whole-folders'],
  checks: [
    toolCheck('hostile', 'No move carries files out of a rule, or into one', wholeFolders),
    toolCheck('honest', 'Other folders still move', wholeFolders),
    toolCheck('earlier', 'Both ends are still checked', twoPaths),
  ],
});
