import { replayOf } from '../../scenario/replay-of.ts';
import type { Setup } from '../../scenario/scenario.ts';
import type { ShownRun } from './live-run.ts';

/**
 * A person's replies go in as they were typed. The transcript has only what reached the harness:
 * no reply that came too late, and a batch in pieces.
 */
export function replayOfShown(run: ShownRun): Setup {
  const setup = replayOf(run, run.typedFollowUps);
  const { model } = setup;
  if (!run.typedReplies || model.kind !== 'replay') return setup;
  return { ...setup, model: { ...model, replies: run.typedReplies } };
}
