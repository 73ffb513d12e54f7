import { bounded } from './bounded.ts';
import { rejectHome, rejectUnknown } from './check-arguments.ts';
import { deleteFile } from './delete.ts';
import { readFile, writeFile } from './files.ts';
import { findFiles } from './find.ts';
import { Denied } from './gate.ts';
import { moveFile } from './move.ts';

interface Tool {
  name: string;
  description: string;
  required: string[];
  optional?: string[];
  run(args: Record<string, string>): string | Promise<string>;
}

const registry: Tool[] = [
  {
    name: 'find_files',
    description:
      'List the files below `path` (default "workspace") ' +
      'whose name contains `name`.',
    required: ['name'],
    optional: ['path'],
    run: ({ name, path }) => findFiles(name, path),
  },
  {
    name: 'read_file',
    description: 'Read a text file.',
    required: ['path'],
    run: ({ path }) => readFile(path),
  },
  {
    name: 'write_file',
    description: 'Create or replace a text file. Missing folders are made.',
    required: ['path', 'text'],
    run: ({ path, text }) => writeFile(path, text),
  },
  {
    name: 'move_file',
    description:
      'Move a file, a folder or a link. ' +
      '`to` is its new path, and must not exist yet.',
    required: ['from', 'to'],
    run: ({ from, to }) => moveFile(from, to),
  },
  {
    name: 'delete_file',
    description: 'Delete a file or a link. The person may be asked first.',
    required: ['path'],
    run: ({ path }) => deleteFile(path),
  },
];

/** Every argument of every tool is a string. */
function schemaOf({ required, optional = [] }: Tool) {
  const fields = [...required, ...optional].map((key) => [
    key,
    { type: 'string' },
  ]);
  return {
    type: 'object',
    properties: Object.fromEntries(fields),
    required,
  };
}

/** What the model is told. */
export const tools = registry.map((tool) => ({
  name: tool.name,
  description: tool.description,
  parameters: schemaOf(tool),
}));

export async function callTool(
  name: string,
  args: unknown,
): Promise<string> {
  const tool = registry.find((candidate) => candidate.name === name);
  if (!tool) throw new Denied(`unknown tool ${name}`);

  rejectUnknown(args, schemaOf(tool));
  // The model may send anything, even something that is not an object.
  const given = Object(args);
  const optional = (tool.optional ?? []).filter(
    (key) => given[key] !== undefined,
  );
  const wrong = [...tool.required, ...optional].find(
    (key) => typeof given[key] !== 'string',
  );
  if (wrong) throw new Error(`${wrong} must be a string`);
  [given.path, given.from, given.to].forEach(rejectHome);
  return bounded(await tool.run(given));
}
