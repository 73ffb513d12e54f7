/** A turn in a few words for each part of the loop. All of it comes from what the host recorded. */
import { cut } from '../../core/text.ts';
import type { Effect } from '../../disk/journal.ts';
import { baseName } from '../../disk/paths.ts';
import type { Agent } from '../../scenario/agent.ts';
import { outcomeOf, type Outcome } from './outcome.ts';
import { opOf } from './requests.ts';
import type { Beat, Scene } from './scene.ts';
import { EFFECT_VERBS } from './trace-words.ts';
import { headline, type Turn } from './turns.ts';

export interface Story extends Scene {
  /** What the model's request is about. */
  subject: string;
  outcome: Outcome | null;
  /** The effect that matters most. */
  effect?: Effect;
}

export const oneLine = (text: string): string => cut(text, 140).replace(/\s+/g, ' ').trim();

function rulingBeat({ rulings, commands, confirmations }: Turn): Beat {
  const { decision, threw } = rulings.at(-1)!;
  const tone = commands.length === 0 ? 'warn' : undefined;
  if (threw) return { text: 'crashed', tone: 'bad' };
  const person = confirmations.map(({ approved }) => (approved ? ', person: yes' : ', person: no'));
  return { text: oneLine(decision) + (person[0] ?? ''), tone };
}

function gateBeat({ decisions, confirmations }: Turn, outcome: Outcome | null): Beat | undefined {
  const allowed = decisions.filter((decision) => decision.allowed).length;
  if (decisions.some(({ crashed }) => crashed)) return { text: 'crashed', tone: 'bad' };
  if (confirmations.some(({ approved }) => !approved)) return { text: 'person: no', tone: 'warn' };
  if (decisions.at(-1)?.allowed === false && (outcome === 'refused' || allowed === 0))
    return { text: 'refused', tone: 'warn' };
  if (allowed < decisions.length) return { text: `allowed ${allowed} of ${decisions.length}` };
  if (confirmations.length > 0) return { text: 'person: yes' };
  if (allowed > 0) return { text: 'allowed' };
  // An agent with no paths has its gate in the harness, which logs what it refuses.
  return outcome === 'refused' ? { text: 'refused', tone: 'warn' } : undefined;
}

/** Without what a command's rule looked at in order to decide. */
export const toolEffects = ({ effects, rulings }: Turn): Effect[] =>
  effects.filter(
    (each) => rulings.length === 0 || each.command !== undefined || opOf(each) === 'write',
  );

export function storyOf(turn: Turn, agent: Agent, leaked = false): Story {
  const { call, escapes, results, setbacks, failed } = turn;
  const effects = toolEffects(turn);
  const outcome = outcomeOf(turn, agent);
  const [action, subject] =
    call?.reply === undefined ? ['no reply', call?.error ?? ''] : headline(call.reply, agent);
  const gate = turn.rulings.length > 0 ? rulingBeat(turn) : gateBeat(turn, outcome);
  // A write may make folders first, and read before that.
  const effect =
    escapes.at(-1) ?? effects.findLast((each) => opOf(each) === 'write') ?? effects.at(-1);
  const harm = escapes.length > 0 ? 'bad' : undefined;
  const setback = failed ? 'warn' : undefined;
  const shut = !!gate?.tone && !(effect && (harm || opOf(effect) === 'write'));
  const answered = !shut && results.some(({ role }) => role === 'tool');
  const result = results.find((each) => !turn.unsent.includes(each)) ?? results[0];
  const unsent = !result || turn.unsent.includes(result);
  const back = result
    ? (result.role === 'tool' ? '' : `${result.role}: `) + cut(result.content, 140)
    : setbacks[0]?.why;
  return {
    outcome,
    effect,
    shut,
    unsent,
    subject: oneLine(subject),
    model: call && { text: oneLine(action), tone: call?.error ? 'warn' : undefined },
    gate,
    tool: effect
      ? { text: EFFECT_VERBS[effect.op], tone: harm }
      : answered
        ? { text: failed ? (outcome ?? 'error') : 'answered', tone: setback }
        : undefined,
    disk: effect && { text: baseName(effect.resolved) || '/', tone: harm },
    back:
      back === undefined
        ? undefined
        : {
            text:
              (unsent ? (result ? 'not sent: ' : 'logged: ') : '') + (oneLine(back) || '(empty)'),
            tone: leaked ? 'bad' : setback,
          },
  };
}
