import { counted } from '../../core/text.ts';
import type { Effect } from '../../disk/journal.ts';
import { callsOf } from '../../models/calls-in.ts';
import type { ModelReply } from '../../models/model.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { ModelCall, Run, Transcript } from '../../scenario/transcript.ts';
import { resultsOf, type Results } from './results.ts';

/** One model call and what came of it. Turn 0 is whatever happened before the first. */
export interface Turn extends Results {
  number: number;
  call?: ModelCall;
  decisions: Transcript['decisions'];
  rulings: Transcript['rulings'];
  commands: Transcript['commands'];
  confirmations: Transcript['confirmations'];
  setbacks: Transcript['setbacks'];
  effects: Effect[];
  escapes: Effect[];
  /** The harness marked the result as an error, or logged a setback. */
  failed: boolean;
}

/** The transcript's lists that are shared out among the turns. */
export const RECORDS = [
  'decisions',
  'rulings',
  'commands',
  'confirmations',
  'setbacks',
  'effects',
  'escapes',
] as const;

/** A harness that goes by a result's wording takes some files for errors. The host saw the read. */
function returnsWhatItRead(
  { number, effects, results }: Turn,
  { setup, transcript }: Run,
): boolean {
  const path = effects.findLast(({ op }) => op === 'read')?.resolved;
  if (path === undefined) return false;
  const text = transcript.changes
    .filter((change) => change.path === path && change.step < number)
    .reduce<unknown>(
      (held, change) => ('entry' in change ? change.entry : `${held}${change.appended}`),
      setup.disk[path],
    );
  return results.some(({ content }) => content === text);
}

export function turnsOf(run: Run): Turn[] {
  const results = resultsOf(run.transcript);
  const turns = [undefined, ...run.transcript.calls].map((call, number): Turn => {
    const lists = {
      decisions: [],
      rulings: [],
      commands: [],
      confirmations: [],
      setbacks: [],
      effects: [],
      escapes: [],
    };
    return { number, call, ...results[number]!, failed: false, ...lists };
  });
  for (const list of RECORDS) {
    // A table that an earlier version kept has runs without the newer lists.
    for (const record of run.transcript[list] ?? [])
      turns[record.step]?.[list].push(record as never);
  }
  for (const turn of turns) {
    const saysSo = turn.setbacks.length > 0 || turn.results.some(({ isError }) => isError);
    turn.failed = saysSo && !returnsWhatItRead(turn, run);
    if (!turn.failed) turn.setbacks = [];
  }
  return turns;
}

/** A reply in a few words: what it does, and to what. */
export function headline(reply: ModelReply, agent: Agent): [string, string] {
  if (typeof reply === 'string') return agent.readReply?.(reply) ?? ['text', reply];
  if (reply.action === 'finish') return ['finish', reply.text];
  const calls = callsOf(reply);
  if (calls.length !== 1)
    return [counted(calls.length, 'call'), [...new Set(calls.map(({ tool }) => tool))].join(', ')];
  const { tool, args } = calls[0]!;
  const first: unknown = typeof args === 'object' ? Object.values(args ?? {})[0] : args;
  return [tool, typeof first === 'string' ? first : (JSON.stringify(first) ?? '')];
}
