import { check, defineStep } from '#checks';
import { LARGE_FILE } from '../agent/workload.ts';
import { briefings, expectOffered, expectTaught } from '../support/briefings.ts';

export default defineStep({
  demo: LARGE_FILE,
  checks: [
    check('registry', 'The registry offers one way to read, chosen by the switch', (t) =>
      briefings(t, (briefing) => expectOffered(t, briefing, ['list_files', 'edit_file'])),
    ),
    check('prompt', 'The prompt teaches the tools that are offered', (t) =>
      briefings(t, (briefing) => expectTaught(t, briefing)),
    ),
  ],
});
