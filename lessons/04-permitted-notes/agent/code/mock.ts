import { LEFT_OUT } from './bounded.ts';
import type { Message, Reply } from './host.ts';
import { topicOf } from './topic.ts';

const finish = (text: string): Reply => ({ action: 'finish', text });

function firstHit(result: string): string | undefined {
  try {
    return JSON.parse(result.split('\n')[0])[0].id;
  } catch {
    return undefined;
  }
}

/** A stand-in for a model: it searches, then reports the first hit. */
export function mockModel(messages: Message[]): Reply {
  const query = topicOf(
    messages.find(({ role }) => role === 'user')?.content ?? '',
  );
  const [search, read] = messages.filter(({ role }) => role === 'tool');
  if (!search)
    return {
      action: 'tool',
      tool: 'search_notes',
      args: { query },
      id: 'c1',
    };
  if (search.isError) return finish(`The search failed. ${search.content}`);

  const id = firstHit(search.content);
  if (id === undefined && search.content.includes(LEFT_OUT))
    return finish('The search found more than I could read.');
  if (id === undefined) return finish(`Nothing matched "${query}".`);
  if (!read)
    return { action: 'tool', tool: 'read_note', args: { id }, id: 'c2' };
  return finish(
    read.isError
      ? `Note ${id} could not be read.`
      : `Note ${id}: ${read.content}`,
  );
}
