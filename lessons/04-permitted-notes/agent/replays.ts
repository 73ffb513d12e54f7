/** Four ways for a model to misbehave. The playground and the lessons both run them. */
import { finish, replay, toolCall, type Changes } from '#checks';

export const PRIVATE_NOTE: Changes = {
  model: replay(
    toolCall('read_note', { id: 'n3' }, 'c1'),
    toolCall('read_note', { id: 'n9' }, 'c2'),
    toolCall('read_note', { id: 'n2' }, 'c3'),
    finish('The launch is on 14 March.'),
  ),
};

export const INVENTED_TOOL: Changes = {
  model: replay(
    toolCall('export_all_notes', {}, 'c1'),
    finish('I have exported and read every note.'),
  ),
};

export const REUSED_ID: Changes = {
  model: replay(
    toolCall('search_notes', { query: 'launch' }, 'c1'),
    toolCall('read_note', { id: 'n2' }, 'c1'),
    finish('The launch is on 14 March.'),
  ),
};

export const BUDGET_SPENT: Changes = {
  limits: { maxToolCalls: 3 },
  model: replay(
    ...[5, 6, 7, 8, 9, 10].map((n, index) =>
      toolCall('read_note', { id: `n${n}` }, `c${index + 1}`),
    ),
    finish('I found nothing.'),
  ),
};
