import { ModelError, type Model, type ReplyOrError } from './model.ts';

/** Gives fixed replies in order, whatever it is sent. */
export function replayModel(replies: readonly ReplyOrError[]): Model {
  let next = 0;
  return async () => {
    const reply = replies[next++];
    if (reply !== undefined) return { reply };
    throw new ModelError(`The replay ran out: it has no reply for model call ${next}.`);
  };
}
