import { choice, defineStep, written } from '#checks';
import { defences } from '../agent/comparisons.ts';

export default defineStep({
  demo: defences.tasks[0]!.changes,
  checks: [
    choice('defences-time', 'The defence that saves only time', {
      right: 'timeout',
      wrong: {
        retries: 'Look at “Tasks done” under “No retries”.',
        compaction: 'Without compaction, the window fills before the ledger does.',
      },
    }),
    choice('defences-cheap', 'Why a column can look cheap', {
      right: 'early',
      wrong: {
        waste: 'The table counts no tokens for a failed request. Look at how those runs end.',
        smaller: 'A retry sends the same conversation again, so the sizes are the same.',
      },
    }),
    choice('defences-summary', 'What a script cannot show', {
      right: 'nothing',
      wrong: {
        good: 'The summary is one fixed sentence. The script finds its place by reading the ledger.',
        harmless:
          'That holds for this script, whose whole state is in the ledger. A real task’s may not be.',
      },
    }),
    written('defences-advice', 'Your recommendation'),
  ],
});
