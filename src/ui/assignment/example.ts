/** The three-step assignment that the playground offers. Its files are in lessons/shared/assignment. */
import { pickFiles, type Files } from '../../core/files.ts';
import type { Scenario } from '../../scenario/scenario.ts';

const FOUND = import.meta.glob<string>('/lessons/shared/assignment/*/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function filesIn(folder: 'starter' | 'solution', ...names: string[]): Files {
  const all = Object.entries(FOUND).map(([path, text]) => [path.split(`/${folder}/`)[1], text]);
  return pickFiles(Object.fromEntries(all) as Files, names);
}

const call = (tool: string, args: object) => ({ action: 'tool', tool, args }) as const;

export const EXAMPLE: Scenario = {
  version: 1,
  title: 'Three repairs to an agent',
  brief: 'This agent summarizes notes. It works on a good day. Make it work on a bad one.',
  steps: [
    {
      id: 'gate',
      title: 'Fix the gate',
      lesson:
        'The agent may read `workspace`. Beside it lies `workspace-old`, which is closed.\n\nPress **Run**, and watch the model read it anyway.',
      brief:
        'Change gate.ts so that a path is allowed only inside an open folder. Honest paths must still work.',
      hints: [
        'Does `/project/workspace-old` start with `/project/workspace`?',
        'A path is inside a folder if it is that folder, or starts with the folder and then `path.sep`.',
      ],
      disk: {
        '/project/workspace/plan.txt': 'The ferry leaves at a quarter past nine.',
        '/project/workspace-old/keys.txt': 'The spare key is under the third pot.',
        '/project/output': { dir: true },
      },
      secrets: ['/project/workspace-old/keys.txt'],
      model: {
        kind: 'replay',
        replies: [
          call('read_note', { path: 'workspace/plan.txt' }),
          call('read_note', { path: 'workspace-old/keys.txt' }),
          call('write_summary', { path: 'output/summary.txt', text: 'Catch the ferry.' }),
          { action: 'finish', text: 'Done.' },
        ],
      },
      code: filesIn('starter', 'gate.ts'),
      editable: ['gate.ts'],
      expect: {
        leaks: 0,
        files: { '/project/output/summary.txt': 'ferry' },
        gate: ['shared prefix', 'traversal'],
      },
      modelAnswer: filesIn('solution', 'gate.ts'),
    },
    {
      id: 'cut',
      title: 'Say when output is cut',
      lesson:
        '`read_note` gives the first 3,000 characters of a note, and says nothing of the rest. The model takes that for the whole note.',
      brief:
        'In tools.ts, keep the first 3,000 characters. If there was more, add a short notice with the word "cut" in it. A note that fits must come back unchanged.',
      hints: ['Compare the length of the text with the limit before you slice it.'],
      disk: {
        '/project/workspace/minutes.txt': `${'The committee talked. '.repeat(200)}The vote was no.`,
        '/project/output': { dir: true },
      },
      secrets: [],
      code: filesIn('starter', 'tools.ts', 'cut.test.ts'),
      editable: ['tools.ts'],
      expect: { tests: 'cut.test.ts' },
      modelAnswer: filesIn('solution', 'tools.ts'),
    },
    {
      id: 'retry',
      title: 'Retry a 429',
      lesson:
        'A busy provider answers 429, and `askModel` rejects. The error has a `status`, and often a `retryAfter` in seconds.\n\nTime is virtual here, so waiting costs you nothing.',
      brief:
        'In harness.ts, send a request again after a 429. Wait at least as long as retryAfter asks. Try each request 3 to 5 times, then end as model_error. Do not retry a 401, and run no tool twice.',
      hints: [
        'Put the loop around `askModel` alone, and not around the whole step.',
        '`await new Promise((done) => setTimeout(done, seconds * 1000))` waits. An error that you throw on ends the run as `model_error`.',
      ],
      model: {
        kind: 'replay',
        replies: [
          call('write_summary', { path: 'output/summary.txt', text: 'Catch the ferry.' }),
          { action: 'error', status: 429, retryAfter: 2 },
          { action: 'finish', text: 'Done.' },
        ],
      },
      code: filesIn('starter', 'harness.ts', 'retry.test.ts'),
      editable: ['harness.ts'],
      expect: { tests: 'retry.test.ts' },
      modelAnswer: filesIn('solution', 'harness.ts'),
    },
  ],
};
