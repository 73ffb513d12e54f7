import { rejectUnknown } from './check-arguments.ts';
import { appendFile, readFile } from './files.ts';
import { Denied } from './gate.ts';
import { log, type Call, type ToolSpec } from './host.ts';
import { resolvePath } from './resolve.ts';
import { fold } from './spelling.ts';
import { clip, LONGEST_RESULT } from './window.ts';

function tool(name: string, description: string, required: string[]) {
  const properties = Object.fromEntries(
    required.map((argument) => [argument, { type: 'string' }]),
  );
  const parameters = { type: 'object', properties, required };
  return { name, description, parameters } satisfies ToolSpec;
}

export const TOOLS = [
  tool('read_file', 'Reads a text file.', ['path']),
  tool(
    'append_file',
    'Adds text to the end of a file, or creates it. Adds no line break.',
    ['path', 'text'],
  ),
];

/** Whether a call changes its file. */
export function writes(call: Call): boolean {
  return call.tool === 'append_file';
}

/** The same text for every path to one file. Undefined for a bad path. */
export function fileOf(call: Call): string | undefined {
  try {
    return fold(resolvePath(call.args.path as string));
  } catch {
    return undefined;
  }
}

function dispatch(call: Call): Promise<string> {
  const spec = TOOLS.find(({ name }) => name === call.tool);
  if (!spec) {
    const names = TOOLS.map(({ name }) => name).join(', ');
    throw new Denied(`unknown tool ${call.tool}. There are: ${names}`);
  }
  rejectUnknown(call.args, spec.parameters);
  for (const name of spec.parameters.required)
    if (typeof call.args?.[name] !== 'string')
      throw new Error(`${call.tool} needs "${name}", as a string`);
  const { path, text } = call.args as Record<string, string>;
  return writes(call) ? appendFile(path, text) : readFile(path);
}

/** Runs one call. It rejects if the call fails, or Stop comes midway. */
export async function callTool(call: Call): Promise<string> {
  const { id, tool } = call;
  log('tool_start', { id, tool });
  try {
    return clip(await dispatch(call), LONGEST_RESULT);
  } catch (error) {
    const { name, message } = error as Error;
    if (name === 'AbortError') throw error;
    const why = clip(message, LONGEST_RESULT);
    const isRefusal = error instanceof Denied;
    log(isRefusal ? 'blocked' : 'tool_error', { id, why });
    throw new Error(`${isRefusal ? 'BLOCKED' : 'ERROR'}: ${why}`, {
      cause: error,
    });
  } finally {
    log('tool_end', { id, tool });
  }
}
