import assert from 'node:assert';
import type { ToolSpec } from './host.ts';
import { readFile } from './read-file.ts';
import { writeFile } from './write-file.ts';

/** A tool whose arguments are all required strings. */
class StringTool implements ToolSpec {
  name: string;
  description: string;
  parameters: unknown;
  #keys: string[];
  #work: (...values: string[]) => string;

  constructor(
    name: string,
    description: string,
    keys: string[],
    work: (...values: string[]) => string,
  ) {
    this.name = name;
    this.description = description;
    this.parameters = {
      type: 'object',
      properties: Object.fromEntries(keys.map((key) => [key, { type: 'string' }])),
      required: keys.toReversed(),
      additionalProperties: false,
    };
    this.#keys = keys;
    this.#work = work;
  }

  run(args: unknown): string {
    const values = this.#keys.map((key) => {
      const value: unknown = Reflect.get(Object(args), key);
      assert(typeof value === 'string', `${key} must be a string.`);
      return value;
    });
    return this.#work(...values);
  }
}

export const tools = [
  new StringTool(
    'write_file',
    'Save a file. Anything already in it is lost, so send the complete contents.',
    ['path', 'text'],
    writeFile,
  ),
  new StringTool('read_file', 'Read a text file in the project.', ['path'], readFile),
];

export function callTool(name: string, args: unknown): string {
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool) return `Error: there is no tool named ${name}.`;
  try {
    return tool.run(args);
  } catch (error) {
    return `Error: ${error instanceof Error ? error.message : String(error)}`;
  }
}
