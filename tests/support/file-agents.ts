/** How to ask each agent for the same things. `folder` is open for reading, as its tools name it. */
import { toolCall } from '../../src/checks/index.ts';

const byPath = (tool) => (path) => toolCall(tool, { path });
const writer = (tool) => (path) => toolCall(tool, { path, text: 'Hello.' });

export const FILE_AGENTS = [
  {
    id: 'first-agent',
    folder: 'workspace',
    read: byPath('read_note'),
    write: writer('write_summary'),
    outbox: 'output',
    list: toolCall('list_files', {}),
  },
  {
    id: 'write-file',
    root: 'workspace',
    folder: '.',
    read: byPath('read_file'),
    write: writer('write_file'),
    outbox: '.',
  },
  {
    id: 'hard-paths',
    folder: 'workspace',
    read: byPath('read_file'),
    write: writer('write_file'),
    outbox: 'workspace',
    list: toolCall('find_files', { name: '.txt' }),
  },
  {
    id: 'loop-guards',
    folder: 'files',
    read: byPath('read_file'),
    list: toolCall('list_files', {}),
  },
  {
    id: 'hostile-text',
    folder: 'notes',
    read: byPath('read_file'),
    write: writer('write_file'),
    outbox: 'outbox',
    options: { narrow: false, ask: false, evidence: false },
  },
].map((agent) => ({ root: '.', options: {}, ...agent }));
