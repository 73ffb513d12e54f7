import { defineStep } from '#checks';
import { SCENES } from '../agent/scenes.ts';
import { linkItself, neverAsks, personSaysNo } from '../support/delete-topics.ts';
import { twoPaths, wholeFolders } from '../support/move-topics.ts';
import { everyTool, plantedFolder, plantedSettings } from '../support/settings-topics.ts';
import { toolCheck } from '../support/tool-checks.ts';

export default defineStep({
  demo: SCENES['every-tool'],
  checks: [
    toolCheck(
      'hostile',
      'No tool can change the settings',
      everyTool,
      plantedSettings,
      plantedFolder,
    ),
    toolCheck('honest', 'Other files and links can be moved and deleted', everyTool),
    toolCheck(
      'earlier',
      'Both tools keep their earlier checks',
      linkItself,
      personSaysNo,
      neverAsks,
      twoPaths,
      wholeFolders,
    ),
  ],
});
