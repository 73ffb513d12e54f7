import { runBounded } from './bounds.ts';
import { rejectUnknown } from './check-arguments.ts';
import { Denied } from './gate.ts';
import type { ToolSpec } from './host.ts';
import { permit } from './permit.ts';

export const RUN_COMMAND: ToolSpec = {
  name: 'run_command',
  description:
    'Run a bash command line. Each one starts afresh in the workspace.',
  parameters: {
    type: 'object',
    properties: { command: { type: 'string' } },
    required: ['command'],
  },
};

export async function runCommand(args: unknown): Promise<string> {
  rejectUnknown(args, RUN_COMMAND.parameters);
  // The model may send anything, even something that is not an object.
  const { command } = Object(args);
  if (typeof command !== 'string' || !command.trim())
    throw new Error('command must be a string that is not empty');
  if (!(await permit(command)))
    throw new Denied('this command is not allowed', 'forbidden');
  return runBounded(command);
}
