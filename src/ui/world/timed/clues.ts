/** What a whole run tells about whose doing an effect was. */
import type { Change, Effect } from '../../../disk/journal.ts';
import { callsOf } from '../../../models/calls-in.ts';
import type { Agent } from '../../../scenario/agent.ts';
import type { Transcript } from '../../../scenario/transcript.ts';
import { grouped } from './grouped.ts';

export interface Clues {
  agent: Agent;
  commands: Transcript['commands'];
  /** Places that the harness touches when no call asks for it, such as its session file. */
  ownPlaces: Set<string>;
  /** The text that a write left at the end of its file. */
  written: Map<Effect, string>;
}

function textOf(change: Change | undefined): string {
  const held = change && ('appended' in change ? change.appended : change.entry);
  return typeof held === 'string' ? held : '';
}

export function cluesIn({ calls, effects, changes, commands }: Transcript, agent: Agent): Clues {
  const asksNothing = ({ step }: Effect): boolean => {
    const call = calls[step - 1];
    return !call || (typeof call.reply === 'object' && callsOf(call.reply).length === 0);
  };
  const texts = grouped(changes, ({ step, path }) => step + path);
  const writes = effects.filter(({ op }) => op === 'write');
  const written = new Map<Effect, string>();
  for (const [key, alike] of grouped(writes, ({ step, resolved }) => step + resolved)) {
    const made = texts.get(key);
    // An append that has to make its file is two writes, and the first is empty.
    if (made?.length === alike.length)
      alike.forEach((effect, index) =>
        written.set(effect, textOf(made[index]) || textOf(made[index + 1])),
      );
  }
  const ownPlaces = new Set(effects.filter(asksNothing).map(({ resolved }) => resolved));
  return { agent, commands, ownPlaces, written };
}
