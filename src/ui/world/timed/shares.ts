/**
 * Shares a turn's records out among its calls. The host does not see which call made an effect, so
 * this goes by the paths that each call names.
 */
import posix from 'path-browserify';
import { ROOT } from '../../../disk/entries.ts';
import type { Effect } from '../../../disk/journal.ts';
import { parentPath } from '../../../disk/paths.ts';
import type { Call, Message } from '../../../models/model.ts';
import type { Agent } from '../../../scenario/agent.ts';
import { opOf, pathsIn } from '../requests.ts';
import type { Turn } from '../turns.ts';
import type { Clues } from './clues.ts';
import type { Span } from './spans.ts';

/** One call in one start of the program, with what came of it there. */
export interface Share extends Pick<Turn, 'effects' | 'decisions' | 'results'> {
  call: Call;
  /** Its place in the reply, from 0. */
  index: number;
  span?: Span;
  /** It began once its start of the program had been told to stop. */
  afterStop?: boolean;
}

const textsIn = ({ args }: Call): string[] =>
  Object.values(Object(args) as object).filter((value) => typeof value === 'string');

/** Each spelling of a path that a call named, or that the gate gave back for one. */
function byPath(shares: Share[], { decisions }: Turn, agent: Agent): Map<string, Share[]> {
  const named = new Map<string, Share[]>();
  for (const share of shares) {
    const known = pathsIn(share.call, agent).map(({ path }) => path);
    const paths = known.length > 0 ? known : textsIn(share.call).filter(Boolean);
    for (const path of new Set(paths.map((each) => posix.resolve(agent.toolRoot ?? ROOT, each))))
      named
        .set(path, named.get(path) ?? [])
        .get(path)!
        .push(share);
  }
  for (const { path, allowed, detail } of decisions) {
    const askers = named.get(posix.resolve(agent.toolRoot ?? ROOT, path));
    const given = posix.resolve(ROOT, detail);
    if (allowed && askers) named.set(given, [...new Set([...(named.get(given) ?? []), ...askers])]);
  }
  return named;
}

/** Each test narrows the choice, unless it would leave nobody. */
function likeliest(shares: Share[], ...tests: ((share: Share) => unknown)[]): Share | undefined {
  return tests.reduce(
    (left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left),
    shares,
  )[0];
}

/** Fills in each share's results. Gives the messages that are no call's. */
export function shareResults(shares: Share[], { results, unsent }: Turn): Message[] {
  return results.filter((message) => {
    if (message.role !== 'tool') return true;
    // A call can have two: one that Stop left unsent, and one from after the restart.
    const isFree = (share: Share): boolean =>
      share.results.every((other) => unsent.includes(other) !== unsent.includes(message));
    const owner = likeliest(
      shares.filter(({ call: { id } }) => !id || !message.callId || id === message.callId),
      ({ call }) => call.id === message.callId,
      isFree,
      ({ call }) => call.tool === message.name,
    );
    owner?.results.push(message);
    return !owner;
  });
}

/** Fills in each share's effects. Gives those that are no call's. */
export function shareEffects(
  shares: Share[],
  effects: Effect[],
  turn: Turn,
  { agent, commands, ownPlaces, written }: Clues,
): Effect[] {
  const named = byPath(shares, turn, agent);
  const pathless = shares.filter(({ call }) => pathsIn(call, agent).length === 0);

  function suspects(effect: Effect): Share[] {
    const command = commands?.[effect.command ?? -1]?.command;
    const askers = shares.filter(({ call }) => textsIn(call).includes(command!));
    if (askers.length > 0) return askers;
    const exact = named.get(posix.resolve(ROOT, effect.path)) ?? named.get(effect.resolved);
    if (exact) return exact;
    if (ownPlaces.has(effect.resolved)) return [];
    // A search reads below the folder that it names.
    for (let at = effect.resolved; opOf(effect) === 'read' && at !== '/'; at = parentPath(at))
      if (named.has(at)) return named.get(at)!;
    const running = pathless.filter((share) => wasRunning(share, effect));
    return pathless.length === 1 ? pathless : running.length === 1 ? running : [];
  }

  return effects.filter((effect) => {
    const op = opOf(effect);
    const hasOp = ({ call }: Share): boolean => pathsIn(call, agent).some((path) => path.op === op);
    const text = written.get(effect);
    const owner = likeliest(
      suspects(effect),
      (share) => op === 'read' || hasOp(share),
      ({ call }) =>
        text && textsIn(call).some((each) => each.trim() && text.trimEnd().endsWith(each.trim())),
      (share) => wasRunning(share, effect),
      ({ results }) => !results.at(-1)?.isError,
      (share) => !share.effects.some((had) => had.op === effect.op),
    );
    owner?.effects.push(effect);
    return !owner;
  });
}

const wasRunning = ({ span }: Share, { at = 0 }: Effect): boolean =>
  !!span && span.from <= at && at <= (span.to ?? Infinity);

/** Fills in each share's decisions, once it has its effects. Gives those that are no call's. */
export function shareDecisions(shares: Share[], turn: Turn, agent: Agent): Turn['decisions'] {
  const named = byPath(shares, turn, agent);
  return turn.decisions.filter((decision) => {
    const { op, path, allowed } = decision;
    const owner = likeliest(
      named.get(posix.resolve(agent.toolRoot ?? ROOT, path)) ?? [],
      ({ call }) => pathsIn(call, agent).some((each) => each.op === op),
      (share) => !share.decisions.some((had) => had.op === op),
      ({ effects }) => allowed === effects.length > 0,
    );
    owner?.decisions.push(decision);
    return !owner;
  });
}
