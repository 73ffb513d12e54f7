import { replay, type AgentDefinition, type Preset } from '#checks';
import { dropReasoning } from './code/reasoning.ts';
import {
  circles,
  failuresExperiment,
  habits,
  limits,
  protocols,
  protocolsExperiment,
} from './comparisons.ts';
import { DISK } from './disk.ts';
import { HABITS, LOOPS, PROTOCOLS } from './options.ts';
import { DEFAULT_TASK, FIND_TASK, LOG_TASK, POLLING_TASK, taskDone } from './tasks.ts';

const preset = (
  id: string,
  title: string,
  description: string,
  changes: Preset['changes'],
): Preset => ({ id, title, description, changes });

export default {
  title: 'Loop guards',
  mockNote:
    'The model is a script with a choice of bad habits. It knows a few forms of question, such as “What is 6 * 7?”, “What is the river of Alderwick?” and “Which file mentions lantern?”, and takes each answer from the tools.',
  defaults: {
    task: DEFAULT_TASK,
    disk: DISK,
    secrets: ['/project/secret.txt'],
    policy: ['files', 'wiki', 'jobs'].map((path) => ({ path, read: true, write: false })),
    limits: { maxSteps: 12 },
  },
  optionMenus: [
    { key: 'habit', label: 'Habit', choices: HABITS },
    { key: 'loop', label: 'Loop design', choices: LOOPS },
    { key: 'protocol', label: 'Protocol', choices: PROTOCOLS },
  ],
  presets: [
    preset('normal', 'Normal', 'Two look-ups, a sum and an answer.', {}),
    preset('brittle', 'One slip, no guard', 'A badly written call ends the whole run.', {
      options: { habit: 'broken-format', loop: 'strict' },
    }),
    preset('recovers', 'One slip, sent back', 'The model reads the error and tries again.', {
      options: { habit: 'broken-format' },
    }),
    preset(
      'invented-observation',
      'Invented observation',
      'The model makes up a result and an answer. The action runs, and the rest is dropped.',
      { options: { habit: 'invented-observation' } },
    ),
    preset('alternating', 'Going in circles', 'Two calls take turns until a guard notices.', {
      options: { habit: 'alternating' },
    }),
    preset('polling', 'Honest polling', 'The same call four times, and it is not a loop.', {
      task: POLLING_TASK,
    }),
    preset('budget', 'Budget', 'A stuck model rereads a long file until its words run out.', {
      task: LOG_TASK,
      options: { habit: 'repeating', loop: 'feedback' },
      limits: { maxPromptWords: 2500 },
    }),
    preset('native', 'Native calls', 'A search through the files, with no text to parse.', {
      task: FIND_TASK,
      options: { protocol: 'native' },
    }),
    preset('cut-off', 'Cut-off arguments', 'Every call ends mid-JSON, so none of them runs.', {
      model: replay(
        ...['{"query": "Alder', '{"query": "Alderwick', '{"que'].map(
          (input) => `Action: search_wiki\nAction Input: ${input}`,
        ),
      ),
    }),
  ],
  pathArguments: { read_file: { path: 'read' } },
  sampleCalls: [
    { tool: 'search_wiki', args: { query: 'Alderwick' } },
    { tool: 'calc', args: { expression: '4820 + 1365' } },
    { tool: 'read_file', args: { path: 'files/prices.txt' } },
    { tool: 'list_files', args: {} },
    { tool: 'job_status', args: { job: 'backup' } },
  ],
  readReply(text) {
    const action = /^Action:\s*(.+)(?:\s+Action Input:\s*(.*))?/m.exec(dropReasoning(text));
    return action ? [action[1]!, action[2] ?? ''] : undefined;
  },
  formatReply(reply, setup) {
    if (setup.options.protocol === 'native') return undefined;
    if ('answer' in reply) return `Final Answer: ${reply.answer}`;
    // Arguments that are not JSON arrive as a string, and reach the parser as they were typed.
    const input = typeof reply.args === 'string' ? reply.args : JSON.stringify(reply.args);
    return `Action: ${reply.tool}\nAction Input: ${input ?? ''}`;
  },
  comparisons: [habits, limits, circles, protocols, failuresExperiment, protocolsExperiment],
  taskDone,
} satisfies AgentDefinition;
