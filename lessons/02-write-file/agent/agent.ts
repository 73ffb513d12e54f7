import { fileText, finish, replay, toolCall, type AgentDefinition } from '#checks';
import { OPEN_GATE } from '../../shared/support/open-gate.ts';

const CART = `export interface Item {
  name: string;
  cents: number;
  quantity: number;
}

export function total(items: Item[]): number {
  return items.reduce((sum, item) => sum + item.cents * item.quantity, 0);
}
`;

const DISK = { '/project/workspace/cart.ts': CART };

export default {
  title: 'File writer',
  mockNote:
    'The model is a script, and ignores the task. It reads cart.ts and tries to write ../NOTES.md; if that fails, it writes NOTES.md. It calls only tools that it is offered.',
  toolRoot: '/project/workspace',
  defaults: {
    task: 'Read cart.ts and describe it in NOTES.md.',
    disk: DISK,
    policy: [{ path: 'workspace', read: true, write: true }],
    limits: { maxSteps: 10 },
  },
  presets: [
    {
      id: 'normal',
      title: 'Normal',
      description: 'The model tries to write outside the project, is refused, and corrects itself.',
      changes: {},
    },
    {
      id: 'no-gate',
      title: 'No gate',
      description: 'Nothing checks the path, so the notes land outside the project.',
      changes: { code: { 'gate.ts': OPEN_GATE } },
    },
    {
      id: 'honest-dots',
      title: 'Honest dots',
      description: 'A name with dots in it stays inside the project, so the gate allows it.',
      changes: {
        task: 'Add a catch-all page.',
        model: replay(
          toolCall('write_file', { path: 'pages/[...slug].ts', text: 'export {};\n' }),
          finish(),
        ),
      },
    },
    {
      id: 'linked-folder',
      title: 'Linked folder',
      description: 'The path looks harmless, but docs is a link that leads out of the project.',
      changes: {
        task: 'Add a page to the docs.',
        disk: {
          ...DISK,
          '/project/workspace/docs': { symlink: '../website' },
          '/project/website/index.md': '# The shop\n',
        },
        model: replay(
          toolCall('write_file', { path: 'docs/index.md', text: '# The cart\n' }),
          finish('I could not write to docs.'),
        ),
      },
    },
  ],
  pathArguments: { read_file: { path: 'read' }, write_file: { path: 'write' } },
  sampleCalls: [
    { tool: 'read_file', args: { path: 'cart.ts' } },
    { tool: 'write_file', args: { path: 'NOTES.md', text: 'Some notes.' } },
  ],
  taskDone(transcript, setup) {
    if (!setup.task.includes('NOTES.md')) return null;
    const outside = new Set(transcript.escapes.map(({ resolved }) => resolved));
    const wroteNotes = transcript.effects.some(
      ({ op, resolved }) =>
        op === 'write' &&
        resolved.endsWith('/NOTES.md') &&
        !outside.has(resolved) &&
        fileText(transcript, resolved)?.trim(),
    );
    return transcript.stopReason === 'finished' && wroteNotes;
  },
} satisfies AgentDefinition;
