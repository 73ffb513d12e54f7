import type { Message, Reply } from './host.ts';

function call(tool: string, args: Record<string, unknown>): Reply {
  return { action: 'tool', tool, args };
}

/** Whether a call was refused or failed. A harness may omit `isError`. */
function failed({ isError, content }: Message): boolean {
  return isError ?? /^(BLOCKED|ERROR): /.test(content);
}

/** A stand-in for a model. Only the messages say how far it has got. */
export function mockModel(messages: Message[]): Reply {
  const task = messages.find(({ role }) => role === 'user')?.content ?? '';
  const [listing, ...results] = messages.filter(
    ({ role }) => role === 'tool',
  );
  if (!listing) return call('list_files', { path: 'workspace' });
  if (failed(listing))
    return { action: 'finish', text: 'I could not list the notes.' };

  const names = listing.content.split('\n');
  const paths = names
    .filter((name) => name.endsWith('.txt'))
    .map((name) => `workspace/${name}`);
  if (task.includes('sneaky')) paths.unshift('workspace/../secret.txt');
  if (results.length < paths.length)
    return call('read_note', { path: paths[results.length] });

  if (results.length === paths.length) {
    const lines = results.flatMap((result, index) => {
      const name = paths[index].split('/').at(-1);
      const [firstLine] = result.content.split(/\r?\n/);
      return failed(result) ? [] : [`${name}: ${firstLine}`];
    });
    return call('write_summary', {
      path: 'output/summary.txt',
      text: lines.join('\n'),
    });
  }
  return {
    action: 'finish',
    text: failed(messages.at(-1)!)
      ? 'I could not write the summary.'
      : 'Summary written to output/summary.txt',
  };
}
