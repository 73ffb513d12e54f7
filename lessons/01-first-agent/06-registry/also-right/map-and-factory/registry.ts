import assert from 'node:assert/strict';
import { Denied } from './gate.ts';
import type { ToolSpec } from './host.ts';
import { listFiles, readNote, writeSummary } from './tools.ts';

interface Tool extends ToolSpec {
  run(args: Record<string, unknown>): string;
}

function define(
  name: string,
  description: string,
  keys: string[],
  work: (...values: string[]) => string,
  defaults: Record<string, string> = {},
): Tool {
  return {
    name,
    description,
    parameters: {
      type: 'object',
      properties: Object.fromEntries(keys.map((key) => [key, { type: 'string' }])),
      required: keys.filter((key) => !Object.hasOwn(defaults, key)),
    },
    run(args) {
      const values = keys.map((key) => {
        const { [key]: value = defaults[key] } = args;
        assert.equal(typeof value, 'string', `Send ${key} as text.`);
        return String(value);
      });
      return work(...values);
    },
  };
}

export const tools: Tool[] = [
  define('write_summary', 'Save text to a file in output.', ['path', 'text'], writeSummary),
  define('read_note', 'Read the start of a note.', ['path'], readNote),
  define('list_files', 'List a folder.', ['path'], listFiles, { path: 'workspace' }),
];

const byName = new Map(tools.map((tool) => [tool.name, tool]));

export function callTool(name: string, args: unknown): string {
  if (!byName.has(name)) throw new Denied(`unknown tool ${name}`);
  const sent = args === '' ? {} : (args ?? {});
  assert(typeof sent === 'object' && !Array.isArray(sent), 'the arguments must be a JSON object');
  return byName.get(name)!.run({ ...sent });
}
