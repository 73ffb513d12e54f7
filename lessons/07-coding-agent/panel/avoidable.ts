/** Calls that the same work could have done without, judged from what really happened. */
import { sentAtStep, type Run } from '#panel';
import type { Call } from './calls.ts';

export interface Avoidable {
  call: Call;
  reason: string;
}

const LOOKING = ['list_files', 'read_file', 'read_lines', 'search_file'];

/** The same look gave the same result before, and that result has not been cleared. */
function repeats({ transcript }: Run, call: Call, earlier: Call[]): Call | undefined {
  const content = call.result?.message.content;
  return earlier.find(
    ({ action, result }) =>
      action === call.action &&
      result !== undefined &&
      result.message.content === content &&
      sentAtStep(transcript.calls, call.turn).messages[result.index]?.content === content,
  );
}

/** The turn at which the model created the file that this call reads. */
function createdAt({ setup, transcript: { effects } }: Run, { turn }: Call): number | undefined {
  const read = effects.find((effect) => effect.step === turn && effect.op === 'read');
  if (!read || Object.hasOwn(setup.disk, read.resolved)) return undefined;
  return effects.find(({ op, resolved }) => op === 'write' && resolved === read.resolved)?.step;
}

function isFilledLater({ transcript: { effects } }: Run, { turn }: Call): boolean {
  const made = effects.findLast((effect) => effect.step === turn && effect.op === 'mkdir');
  if (!made) return false;
  return effects.some(
    ({ op, resolved }) => op === 'write' && resolved.startsWith(`${made.resolved}/`),
  );
}

function whyAvoidable(run: Run, call: Call, earlier: Call[]): string | undefined {
  if (call.result?.message.isError) return 'It failed, or was refused';
  if (call.tool === 'mkdir' && isFilledLater(run, call)) return 'edit_file makes folders anyway';
  if (!LOOKING.includes(call.tool ?? '')) return undefined;
  const repeated = repeats(run, call, earlier);
  if (repeated) return `Same result as call ${repeated.turn}`;
  const created = createdAt(run, call);
  return created === undefined ? undefined : `The model wrote this file at call ${created}`;
}

export function avoidableCalls(run: Run, calls: Call[]): Avoidable[] {
  return calls.flatMap((call, index) => {
    const reason = whyAvoidable(run, call, calls.slice(0, index));
    return reason ? { call, reason } : [];
  });
}
