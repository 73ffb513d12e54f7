import { textArgument } from './arguments.ts';
import { bounded, LEFT_OUT } from './bounded.ts';
import { options } from './config.ts';
import type { Emit } from './events.ts';
import type { ToolSpec } from './host.ts';
import { Denied, type Library } from './library.ts';
import { rankNotes } from './rank.ts';
import { readNote } from './read.ts';
import { searchNotes } from './search.ts';

interface Tool extends ToolSpec {
  run(library: Library, args: unknown): string;
}

/** A JSON Schema for one text argument. A real model may ignore it. */
function oneText(name: string): object {
  const properties = { [name]: { type: 'string', minLength: 1 } };
  return {
    type: 'object',
    properties,
    required: [name],
    additionalProperties: false,
  };
}

const MAX_LISTED = 50;

/** The count is of readable notes, since a search finds no others. */
function listHits(hits: object[]): string {
  const list = JSON.stringify(hits.slice(0, MAX_LISTED));
  if (hits.length <= MAX_LISTED) return list;
  return `${list}\n${LEFT_OUT}${hits.length - MAX_LISTED} more. Search more narrowly.]`;
}

const ranked = options.search === 'ranked';
const search = ranked ? rankNotes : searchNotes;

export const tools: Tool[] = [
  {
    name: 'search_notes',
    description: ranked
      ? 'Find notes that hold any word of the query. ' +
        'Gives ids, titles and scores of the best five.'
      : 'Find notes that hold the query as written, in any case. ' +
        'Gives ids and titles.',
    parameters: oneText('query'),
    run: (library, args) =>
      listHits(search(library, textArgument(args, 'query'))),
  },
  {
    name: 'read_note',
    description:
      'Read the title and body of one note, by an id from search_notes.',
    parameters: oneText('id'),
    run: (library, args) => readNote(library, textArgument(args, 'id')),
  },
];

/** Runs one call. Whatever happens, the model gets a result to act on. */
export function useTool(
  library: Library,
  { tool, args }: { tool: string; args: unknown },
  step: number,
  emit: Emit,
): { content: string; isError: boolean } {
  let content: string;
  try {
    const found = tools.find(({ name }) => name === tool);
    if (!found) throw new Denied(`unknown tool ${tool}`);
    content = bounded(found.run(library, args));
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    const refused = error instanceof Denied;
    emit(refused ? 'blocked' : 'tool_error', { step, why });
    return {
      content: `${refused ? 'BLOCKED' : 'ERROR'}: ${why}`,
      isError: true,
    };
  }
  emit('tool_ok', { step, tool, args });
  return { content, isError: false };
}
