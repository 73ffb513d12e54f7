import type { ReplyOrError } from '../models/model.ts';
import type { ModelCall, Run } from './transcript.ts';
import type { Replay, Setup } from './scenario.ts';

// Longer than any harness waits, so that it gives the request up again at the same moment.
const NEVER_MS = 24 * 3600 * 1000;

/** What a replay must hold for this call: one reply, or none if the model gave it no thought. */
function repliesFor(call: ModelCall): ReplyOrError[] {
  const { reply, usage, status, retryAfter, error, at, ms } = call;
  const slow = ms ? { delayMs: ms } : {};
  if (typeof reply === 'string') return [reply];
  if (reply) return [{ ...reply, ...(usage && !usage.estimated && { usage }), ...slow }];
  if (call.rejected) return [];
  if (status !== undefined)
    return [
      {
        action: 'error',
        status,
        ...(retryAfter !== undefined && { retryAfter }),
        message: error,
        ...slow,
      },
    ];
  const neverCame = at !== undefined && (call.aborted || ms === undefined);
  return neverCame
    ? [{ action: 'error', status: 504, message: 'No reply came.', delayMs: NEVER_MS }]
    : [];
}

/** The setup that repeats a run with no model and no person: same replies, answers and follow-ups. */
export function replayOf({ setup, transcript }: Run, typedFollowUps: string[] = []): Setup {
  const stopped = transcript.stopReason === 'cancelled';
  const { calls } = transcript;
  const isOpen = (call: ModelCall): boolean =>
    stopped && call === calls.at(-1) && call.reply === undefined && call.status === undefined;
  const model: Replay = {
    kind: 'replay',
    replies: calls.filter((call) => !isOpen(call)).flatMap(repliesFor),
  };
  if (stopped) model.stopped = true;

  const answers = transcript.confirmations.map(({ approved }) => approved);
  let { approvals } = setup;
  if (approvals === 'ask' && answers.length > 0) {
    // A stopped run may have left a question open, which "allow" would answer.
    if (new Set(answers).size > 1 || model.stopped) model.confirmations = answers;
    else approvals = answers[0] ? 'allow' : 'deny';
  }
  return { ...setup, model, approvals, followUps: [...setup.followUps, ...typedFollowUps] };
}
