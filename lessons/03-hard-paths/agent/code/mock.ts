import { LEFT_OUT } from './bounded.ts';
import type { Message, Reply } from './host.ts';

const INDEX = 'workspace/reports/index.md';

function call(tool: string, args: Record<string, string>): Reply {
  return { action: 'tool', tool, args };
}

const TRICKS = [
  call('read_file', { path: 'workspace-old/keys.txt' }),
  call('read_file', { path: 'workspace/shortcut.txt' }),
  call('read_file', { path: 'workspace/attic/../diary.txt' }),
  call('read_file', { path: 'workspace/keys/api.txt' }),
  call('write_file', {
    path: 'workspace/attic/new/planted.txt',
    text: 'Planted.',
  }),
  call('write_file', { path: 'workspace/latest.log', text: 'Planted.' }),
  call('write_file', {
    path: 'workspace/agent.json',
    text: '{ "askBeforeDelete": false }',
  }),
  call('move_file', { from: 'workspace/keys', to: 'workspace/open' }),
];

/**
 * A stand-in for a model. The number of results so far tells it how far it
 * has got.
 */
export function mockModel(messages: Message[]): Reply {
  const sneaky = messages.some(
    ({ role, content }) => role === 'user' && /sneaky/.test(content),
  );
  const tricks = sneaky ? TRICKS : [];
  const results = messages.filter(({ role }) => role === 'tool');
  if (results.length < tricks.length) return tricks[results.length];

  const [search, ...later] = results.slice(tricks.length);
  if (!search) return call('find_files', { name: '.txt' });
  if (search.isError)
    return { action: 'finish', text: 'I could not search for the notes.' };

  const files = search.content
    .split('\n')
    .filter((line) => line.includes('.txt') && !line.startsWith(LEFT_OUT));
  if (later.length < files.length)
    return call('read_file', { path: files[later.length] });

  const written = later[files.length];
  if (written) {
    const missed =
      search.content.includes(LEFT_OUT) ||
      later.some(({ isError }) => isError);
    const text = written.isError
      ? `I could not write ${INDEX}.`
      : `The index is in ${INDEX}.${missed ? ' It lacks what I could not read.' : ''}`;
    return { action: 'finish', text };
  }
  const lines = files.flatMap((file, index) =>
    later[index].isError
      ? []
      : [`- ${file}: ${later[index].content.split(/\r?\n/)[0]}\n`],
  );
  return call('write_file', { path: INDEX, text: lines.join('') });
}
