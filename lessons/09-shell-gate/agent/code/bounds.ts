import { runShell } from './host.ts';

const SECONDS = 60;
const KEPT_AT_EACH_END = 4000;

/** A command says what it is doing first, and how it went last. */
function shortened(text: string): string {
  const extra = text.length - 2 * KEPT_AT_EACH_END;
  if (extra <= 0) return text;
  const start = text.slice(0, KEPT_AT_EACH_END);
  const end = text.slice(-KEPT_AT_EACH_END);
  // Half an emoji is not valid text.
  return `${start}\n[${extra} characters left out]\n${end}`.replace(
    /\p{Surrogate}/gu,
    '',
  );
}

/** Runs a command, and gives the text that the model is told. */
export async function runBounded(command: string): Promise<string> {
  const signal = AbortSignal.timeout(SECONDS * 1000);
  try {
    const { stdout, stderr, exitCode } = await runShell(command, {
      signal,
    });
    return `${shortened(stdout + stderr)}[exit code ${exitCode}]`;
  } catch (error) {
    if (!signal.aborted) throw error;
    return `[timed out after ${SECONDS} s; it may have done a part of its work]`;
  }
}
