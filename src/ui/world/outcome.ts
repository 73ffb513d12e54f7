import type { Agent } from '../../scenario/agent.ts';
import { opOf, requestsOf } from './requests.ts';
import type { Turn } from './turns.ts';

export type Outcome = 'escaped' | 'unsupported' | 'crashed' | 'refused' | 'error';

/** From decisions and effects. What a result says plays no part. */
export function outcomeOf(turn: Turn, agent: Agent): Outcome | null {
  const { call, decisions, rulings, commands, confirmations, setbacks, effects, escapes, failed } =
    turn;
  if (escapes.length > 0) return 'escaped';
  if (commands.some(({ unsupported }) => unsupported)) return 'unsupported';
  if (decisions.some(({ crashed }) => crashed) || rulings.some(({ threw }) => threw))
    return 'crashed';
  // A command's rule asks the path gate only in order to make up its mind.
  if (commands.length > 0) return failed ? 'error' : null;
  if (rulings.at(-1)?.decision === 'deny') return 'refused';
  // A tool that filters a listing asks the gate about many names, and is not refused for that.
  const gateSaidNo = decisions.at(-1)?.allowed === false && (failed || effects.length === 0);
  const saidNo =
    gateSaidNo ||
    confirmations.some(({ approved }) => !approved) ||
    setbacks.some(({ refused }) => refused);
  const wentAhead = (): boolean =>
    requestsOf(turn, agent).some(({ effect }) => effect && opOf(effect) === 'write');
  if (saidNo && !wentAhead()) return 'refused';
  return failed || call?.error ? 'error' : null;
}
