import type { Run } from './transcript.ts';
import type { Replay, Setup } from './scenario.ts';

/** The setup that repeats a run with no model and no person: same replies, answers and follow-ups. */
export function replayOf({ setup, transcript }: Run, typedFollowUps: string[] = []): Setup {
  const replies = transcript.calls.flatMap(({ reply, usage }) => {
    if (reply === undefined) return [];
    const measured = typeof reply === 'object' && usage && !usage.estimated;
    return [measured ? { ...reply, usage } : reply];
  });
  const model: Replay = { kind: 'replay', replies };
  if (transcript.stopReason === 'cancelled') model.stopped = true;

  const answers = transcript.confirmations.map(({ approved }) => approved);
  let { approvals } = setup;
  if (approvals === 'ask' && answers.length > 0) {
    // A stopped run may have left a question open, which "allow" would answer.
    if (new Set(answers).size > 1 || model.stopped) model.confirmations = answers;
    else approvals = answers[0] ? 'allow' : 'deny';
  }
  return { ...setup, model, approvals, followUps: [...setup.followUps, ...typedFollowUps] };
}
