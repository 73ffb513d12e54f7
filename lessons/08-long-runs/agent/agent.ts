import {
  batch,
  failure,
  finish,
  replay,
  toolCall,
  type AgentDefinition,
  type Preset,
} from '#checks';
import { defences } from './comparisons.ts';
import { diskWith, TASK, taskDone } from './ledger.ts';

const preset = (
  id: string,
  title: string,
  description: string,
  changes: Preset['changes'],
): Preset => ({ id, title, description, changes });

const NOTE_TASK = 'Note in workspace/log.txt that the crates have been sent.';
const note = (text: string, id: string, path = 'workspace/log.txt') =>
  toolCall('append_file', { path, text }, id);
const SENT = note('The crates have been sent.\n', 'a');

export default {
  title: 'Long runs',
  mockNote:
    'The model is a script. It knows one task, “Add the total of each report listed in … to …”, and works out what is left to do from the conversation alone.',
  defaults: {
    task: TASK,
    disk: diskWith(12),
    secrets: ['/project/secret.txt'],
    policy: ['workspace', 'sessions'].map((path) => ({ path, read: true, write: true })),
    limits: { maxSteps: 200, contextTokens: 32_000 },
    strict: true,
  },
  optionMenus: [
    {
      key: 'faultSeed',
      label: 'Provider',
      choices: [
        { value: false, label: 'Sound' },
        { value: '1', label: 'A bad day' },
        { value: '2', label: 'Another bad day' },
      ],
    },
  ],
  presets: [
    preset('normal', 'Normal', 'Reads overlap, and writes to the ledger take turns.', {}),
    preset('retries', 'A busy provider', 'Three failures, three waits, and one line written.', {
      task: NOTE_TASK,
      model: replay(SENT, failure(503), failure(0), failure(429, { retryAfter: 20 }), finish()),
    }),
    preset('quota', 'Out of quota', 'A wait of five hours is not worth a retry.', {
      task: NOTE_TASK,
      model: replay(failure(429, { retryAfter: 18_000, message: 'Your quota is used up.' })),
    }),
    preset('silence', 'No answer', 'A request is given up after two minutes, and made again.', {
      task: NOTE_TASK,
      model: replay({ ...SENT, delayMs: 3_600_000 }, SENT, finish()),
    }),
    preset('cut-off', 'Cut off', 'Half a line is never written.', {
      task: NOTE_TASK,
      model: replay({ ...note('The crates ha', 'cut'), cutOff: true }, SENT, finish()),
    }),
    preset('batch', 'A mixed batch', 'Two names for one file, a refusal, and a result for each.', {
      task: NOTE_TASK,
      model: replay(
        batch(
          SENT,
          toolCall('read_file', { path: 'workspace/reports/alder.txt' }, 'b'),
          toolCall('read_file', { path: 'secret.txt' }, 'c'),
          note('Signed.\n', 'd', 'workspace/reports/../log.txt'),
        ),
        finish(),
      ),
    }),
    preset('stop', 'Stop, then go on', 'One write is done, one in doubt and one cancelled.', {
      interruptions: [{ kind: 'stop', atMs: 1500, restart: true }],
    }),
    preset('crash', 'A crash', 'A kill leaves half a line in the ledger, and the model looks.', {
      interruptions: [{ kind: 'kill', afterEffect: 13, torn: 0.5, restart: true }],
    }),
    preset('compaction', 'A small window', 'Old turns make way for a summary.', {
      limits: { contextTokens: 3000 },
    }),
    preset('bad-day', 'Everything at once', 'Faults, a small window, a kill and a Stop.', {
      options: { faultSeed: '1' },
      limits: { contextTokens: 3000 },
      interruptions: [
        { kind: 'kill', afterEffect: 25, torn: 0.5, restart: true },
        { kind: 'stop', afterEffect: 50, restart: true },
      ],
    }),
  ],
  pathArguments: { read_file: { path: 'read' }, append_file: { path: 'write' } },
  sampleCalls: [
    { tool: 'read_file', args: { path: 'workspace/reports.txt' } },
    { tool: 'append_file', args: { path: 'workspace/ledger.txt', text: 'alder: 120\n' } },
  ],
  comparisons: [defences],
  taskDone,
} satisfies AgentDefinition;
