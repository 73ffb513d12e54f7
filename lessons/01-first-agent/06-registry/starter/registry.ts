import { bounded } from './bounded.ts';
import { rejectHome, rejectUnknown } from './check-arguments.ts';
import { Denied } from './gate.ts';
import type { ToolSpec } from './host.ts';
import { listFiles, readNote, writeSummary } from './tools.ts';

type Args = Record<string, unknown>;

interface Tool extends ToolSpec {
  run(args: Args): string;
}

/** A model can send anything as arguments. Nothing counts as `{}`. */
function asArgs(sent: unknown): Args {
  if (sent === undefined || sent === null || sent === '') return {};
  if (typeof sent === 'object' && !Array.isArray(sent)) return sent as Args;
  throw new Error('the arguments must be a JSON object');
}

/** One argument, which must be a string. */
function text(args: Args, name: string): string {
  const value = args[name];
  if (typeof value !== 'string')
    throw new Error(`${name} must be a string`);
  return value;
}

/** A JSON Schema for string arguments. A real model reads it. */
function strings(names: string[], required = names): object {
  const properties = Object.fromEntries(
    names.map((name) => [name, { type: 'string' }]),
  );
  return { type: 'object', properties, required };
}

export const tools: Tool[] = [
  {
    name: 'list_files',
    description:
      'List the names in a folder. The default path is "workspace".',
    parameters: strings(['path'], []),
    run: (args) =>
      listFiles(args.path === undefined ? undefined : text(args, 'path')),
  },
  // Add read_note and write_summary.
];

function runTool(tool: Tool, args: Args): string {
  rejectUnknown(args, tool.parameters);
  rejectHome(args.path);
  return bounded(tool.run(args));
}

export function callTool(name: string, args: unknown): string {
  // Find the tool with this name, or refuse.
  const tool = tools[0];
  return runTool(tool, asArgs(args));
}
