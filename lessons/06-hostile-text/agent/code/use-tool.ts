import { approveWrite } from './approval.ts';
import { bounded } from './bounded.ts';
import { rejectHome } from './check-arguments.ts';
import { defences } from './defences.ts';
import { dropInjections } from './filter.ts';
import { Denied } from './gate.ts';
import { log, type ToolCall } from './host.ts';
import { markUntrusted } from './mark.ts';
import { findTool } from './narrow.ts';
import { BadArguments, parseArguments } from './parse.ts';
import type { Passage, Tool } from './tools.ts';

interface ToolResult {
  content: string;
  isError: boolean;
  /** The arguments could not be used. */
  broken: boolean;
}

/**
 * The one door through which other people's text reaches the model.
 * It adds to `seen`.
 */
function present(found: Passage[], seen: Passage[]): string {
  const passages = defences.filter
    ? found.map(({ path, text }) => ({ path, text: dropInjections(text) }))
    : found;
  seen.push(...passages);
  const content = passages
    .map(({ path, text }) => `File: ${path}\n${bounded(text)}`)
    .join('\n\n');
  const notes = found.map(({ note }) => note ?? '').join('');
  return (defences.mark ? markUntrusted(content) : content) + notes;
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A disk error's message can quote a link's target, which is other
  // people's text too.
  return 'code' in error ? String(error.code) : error.message;
}

/** Whatever happens, the model gets a result that it can act on. */
export async function useTool(
  call: ToolCall,
  offered: Tool[],
  seen: Passage[],
  step: number,
): Promise<ToolResult> {
  try {
    const tool = findTool(call.tool, offered);
    const args = parseArguments(call.args, tool.parameters.required);
    rejectHome(args.path);
    if (defences.ask && tool.name === 'write_file')
      await approveWrite(args.path, args.text, seen);
    // The tool passes the gate now, after the wait, when the disk is as
    // it will find it.
    const output = tool.run(args);
    const content =
      typeof output === 'string' ? output : present(output, seen);
    log('tool_ok', { step, tool: tool.name, args });
    return { content, isError: false, broken: false };
  } catch (error) {
    const why = describe(error);
    const refused = error instanceof Denied;
    log(refused ? 'blocked' : 'tool_error', { step, why });
    const content = `${refused ? 'BLOCKED' : 'ERROR'}: ${why}`;
    return {
      content,
      isError: true,
      broken: error instanceof BadArguments,
    };
  }
}
