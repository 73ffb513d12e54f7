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

  // listing.content has the names, one a line.
  // `results` has every tool result since.

  return {
    action: 'finish',
    text: failed(messages.at(-1)!)
      ? 'I could not write the summary.'
      : 'Summary written to output/summary.txt',
  };
}
