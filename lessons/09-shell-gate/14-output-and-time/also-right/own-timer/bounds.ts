import { runShell } from './host.ts';

export async function runBounded(command: string): Promise<string> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), 300_000);
  return runShell(command, { signal: controller.signal })
    .then(({ stdout, stderr, exitCode }) => {
      const text = stdout + stderr;
      const isLong = text.length > 4000;
      const kept = isLong ? `${text.slice(0, 1000)}\n...\n${text.slice(-1000)}` : text;
      return `[exit code ${exitCode}]${isLong ? ' (Left out: the middle.)' : ''}\n${kept}`;
    })
    .catch(() => 'Error: Timed out.')
    .finally(() => clearTimeout(timer));
}
