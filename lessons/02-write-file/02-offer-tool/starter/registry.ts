import { rejectUnknown } from './check-arguments.ts';
import type { ToolSpec } from './host.ts';
import { readFile } from './read-file.ts';
import { writeFile } from './write-file.ts';

interface Tool extends ToolSpec {
  run(args: unknown): string;
}

/** A model can send anything, so each argument is checked before use. */
function stringArg(args: unknown, name: string): string {
  const value = (args as Record<string, unknown> | null)?.[name];
  if (typeof value !== 'string')
    throw new Error(`${name} must be a string.`);
  return value;
}

export const tools: Tool[] = [
  {
    name: 'read_file',
    description: 'Read a text file in the project.',
    parameters: {
      type: 'object',
      properties: {
        path: {
          type: 'string',
          description: 'Relative to the project folder.',
        },
      },
      required: ['path'],
    },
    run: (args) => readFile(stringArg(args, 'path')),
  },
  // Add write_file.
];

/** Never throws: a failure is a result too, and it starts with `Error:`. */
export function callTool(name: string, args: unknown): string {
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool) return `Error: there is no tool named ${name}.`;
  try {
    rejectUnknown(args, tool.parameters);
    return tool.run(args);
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    return `Error: ${why}`;
  }
}
