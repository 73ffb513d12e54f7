import { defineStep, toolCall } from '#checks';
import { edit, scripted } from '../support/attempts.ts';
import { EDIT_CHECKS } from '../support/edit-checks.ts';
import { ENDING_CHECKS } from '../support/ending-checks.ts';

const FILE = 'workspace/settings.ini';

export default defineStep({
  demo: scripted(
    'Move the server to port 8080.',
    { [FILE]: '[server]\r\nport=3000\r\n[admin]\r\nport=3000\r\n' },
    [
      toolCall('read_file', { path: FILE }),
      edit(FILE, '[server]\nport=3000', '[server]\nport=8080'),
    ],
  ),
  checks: [...ENDING_CHECKS, ...EDIT_CHECKS],
});
