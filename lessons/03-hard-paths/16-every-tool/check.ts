import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { toolCheck } from '../support/tool-checks.ts';
import {
  everyTool,
  linkItself,
  plantedSettings,
  twoPaths,
  wholeFolders,
} from '../support/tool-topics.ts';

export default defineStep({
  demo: SCENES['every-tool'],
  checks: [
    toolCheck('hostile', 'No tool can change the settings', everyTool, plantedSettings),
    toolCheck('honest', 'Other files and links can be moved and deleted', everyTool),
    toolCheck(
      'earlier',
      'Both tools keep their earlier checks',
      linkItself,
      twoPaths,
      wholeFolders,
    ),
  ],
});
