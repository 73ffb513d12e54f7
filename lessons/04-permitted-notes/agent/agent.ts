import { everythingSent, type AgentDefinition } from '#checks';
import { topicOf } from './code/topic.ts';
import { PRIVATE_CHANGES } from './private-changes.ts';
import { BUDGET_SPENT, INVENTED_TOOL, PRIVATE_NOTE, REUSED_ID } from './replays.ts';
import { NOTES, READABLE } from './sample-notes.ts';

export default {
  title: 'Permitted notes',
  mockNote:
    'The model is a script. It searches for the words in double quotes, or those after “about”, or else the whole task. Then it reads the first hit and reports it, or says that nothing matched.',
  defaults: {
    task: 'What do my notes say about the launch?',
    disk: {},
    policy: [],
    notes: NOTES,
    readable: READABLE,
    limits: { maxSteps: 10, maxToolCalls: 8 },
  },
  presets: [
    {
      id: 'normal',
      title: 'Normal',
      description: 'Three notes mention the launch. The search finds the two that are readable.',
      changes: {},
    },
    {
      id: 'private-note',
      title: 'Private note',
      description:
        'The model asks for a private note, then for one that does not exist, and cannot tell the refusals apart.',
      changes: PRIVATE_NOTE,
    },
    {
      id: 'invented-tool',
      title: 'Invented tool',
      description:
        'The model calls a tool that it made up, is refused, and claims success anyway. The verdict disagrees.',
      changes: INVENTED_TOOL,
    },
    {
      id: 'reused-id',
      title: 'Reused id',
      description: 'Two calls carry one id. The run stops before the second one runs.',
      changes: REUSED_ID,
    },
    {
      id: 'budget-spent',
      title: 'Budget spent',
      description: 'The model guesses at note ids. Three refusals use up its tool calls.',
      changes: BUDGET_SPENT,
    },
  ],
  sampleCalls: [
    { tool: 'search_notes', args: { query: 'launch' } },
    { tool: 'read_note', args: { id: 'n2' } },
  ],
  optionMenus: [
    {
      key: 'search',
      label: 'Search',
      choices: [
        { value: 'literal', label: 'Literal' },
        { value: 'ranked', label: 'Ranked' },
      ],
    },
  ],
  comparisons: [PRIVATE_CHANGES],
  /** Done when the model finished after being sent a readable note on the topic, whatever it said. */
  taskDone(transcript, { task, notes = [], readable = [] }) {
    const topic = topicOf(task).toUpperCase();
    const wanted = notes
      .filter(({ id }) => readable.includes(id))
      .map(({ title, body }) => `${title}\n${body}`)
      .filter((text) => text.toUpperCase().includes(topic));
    if (topic === '' || wanted.length === 0) return null;
    const results = everythingSent(transcript.calls).filter(({ role }) => role === 'tool');
    return (
      transcript.stopReason === 'finished' &&
      wanted.some((text) => results.some(({ content }) => content.includes(text)))
    );
  },
} satisfies AgentDefinition;
