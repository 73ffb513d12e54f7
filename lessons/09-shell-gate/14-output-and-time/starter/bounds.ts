import { runShell } from './host.ts';

/** Runs a command, and gives the text that the model is told. */
export async function runBounded(command: string): Promise<string> {
  const { stdout, stderr, exitCode } = await runShell(command);
  return `${stdout + stderr}[exit code ${exitCode}]`;
}
