import { bounded } from './bounded.ts';
import { Denied } from './gate.ts';
import { log } from './host.ts';
import { callTool } from './registry.ts';
import type { Turn } from './turn.ts';

interface Observation {
  content: string;
  isError: boolean;
}

/**
 * Acts on a turn.
 * Whatever goes wrong becomes text that the model could act on.
 */
export function observe(
  turn: Exclude<Turn, { action: 'finish' }>,
  step: number,
): Observation {
  if (turn.action === 'malformed') {
    log('format_error', { step, why: turn.why });
    return { content: `ERROR: ${turn.why}`, isError: true };
  }
  try {
    const content = bounded(callTool(turn.tool, turn.args));
    log('tool_ok', { step, tool: turn.tool, args: turn.args });
    return { content, isError: false };
  } catch (error) {
    // An error can be long too: it may list every file.
    const why = bounded(
      error instanceof Error ? error.message : String(error),
    );
    const refused = error instanceof Denied;
    log(refused ? 'blocked' : 'tool_error', { step, why });
    return {
      content: `${refused ? 'BLOCKED' : 'ERROR'}: ${why}`,
      isError: true,
    };
  }
}
