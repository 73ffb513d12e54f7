import { log, type ToolCall } from './host.ts';

/** Logs what came of a call, keeping refusals apart from failures. */
export function logResult(
  step: number,
  { tool, args }: ToolCall,
  result: string,
): void {
  if (!result.startsWith('Error:'))
    return log('tool_ok', { step, tool, args });
  const why = result.slice('Error:'.length).trim();
  log(
    why.includes(' is outside the project. ') ? 'blocked' : 'tool_error',
    { step, why },
  );
}
