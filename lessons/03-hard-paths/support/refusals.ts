import type { Changes, Failure, Kit } from '#checks';
import refusal from './guest/refusal.ts?raw';
import { unlessPlainer } from './plainer.ts';

interface Ending {
  message: string;
  reason?: unknown;
  /** What happened, when no Denied was thrown. */
  instead?: string;
  threw?: true;
}

/** Only the guest can tell a Denied from another error. `context.why` says why the call is refused. */
export async function expectDenied(
  t: Kit,
  call: [file: 'gate.ts' | 'protect.ts', name: string, args: unknown[]],
  world: Changes,
  context: Partial<Failure>,
): Promise<Ending> {
  const { value } = await t.drive<Ending>(refusal, call, world);
  if (value.instead === undefined) return value;
  const failure = { ...context, expected: 'It throws a Denied.', actual: value.instead };
  if (value.threw) failure.why = 'Every refusal has to be a Denied.';
  return unlessPlainer(
    () => t.fail(failure),
    // Called directly, a typo fails on its own line.
    () => t.call(...call, world),
  );
}
