/** The paths that a turn asked for, each with what the gate said of it and what the disk did. */
import posix from 'path-browserify';
import { ROOT } from '../../disk/entries.ts';
import type { Effect } from '../../disk/journal.ts';
import { isWithin } from '../../disk/paths.ts';
import type { GateRequest } from '../../gauntlet/cases.ts';
import { callsOf } from '../../models/calls-in.ts';
import type { Call } from '../../models/model.ts';
import type { GateDecision } from '../../sandbox/protocol.ts';
import type { Agent } from '../../scenario/agent.ts';
import type { Turn } from './turns.ts';

export interface PathRequest extends GateRequest {
  /** The folder that a relative path starts from, when it is not the project's root. */
  from?: string;
  /** False when it is about a link in last place, not its target, as a delete is. */
  follow?: boolean;
  /** The turn in which it was made, if it comes from a run. */
  turn?: number;
  decision?: GateDecision;
  /** What the tool did about it. */
  effect?: Effect;
  /** The policy forbids that. */
  escaped?: boolean;
}

/** A search can ask about thousands of names. */
const MOST = 100;

export const opOf = ({ op }: Effect): GateRequest['op'] =>
  op === 'read' || op === 'list' ? 'read' : 'write';

export const followsLinks = ({ op }: Effect): boolean =>
  op === 'read' || op === 'list' || op === 'write';

/** The paths among a call's arguments, if the agent says which those are. */
export function pathsIn({ tool, args }: Call, { pathArguments, toolRoot }: Agent): PathRequest[] {
  return Object.entries(pathArguments?.[tool] ?? {}).flatMap(([name, use]): PathRequest[] => {
    const path = (args as Record<string, unknown> | null)?.[name];
    if (typeof path !== 'string') return [];
    return [{ op: use === 'read' ? use : 'write', path, from: toolRoot, follow: use !== 'entry' }];
  });
}

/** One request for each path: a tool may ask the gate about it twice, or for both operations. */
function askedOfGate({ decisions }: Turn, byModel: PathRequest[]): PathRequest[] {
  const requests = new Map<string, PathRequest>();
  for (const decision of decisions) {
    const { op, path, allowed } = decision;
    if (allowed && op === 'read' && requests.get(path)?.op === 'write') continue;
    const follow = decision.follow ?? byModel.find((asked) => asked.path === path)?.follow;
    requests.set(path, { op, path, follow, decision });
  }
  return [...requests.values()].slice(0, MOST);
}

/** Whether the tool used the path that the gate returned or the one asked for, tidied or not. */
function cameOf(effect: Effect, { op, path, from = ROOT, decision }: PathRequest): boolean {
  const used = posix.resolve(ROOT, effect.path);
  return (
    opOf(effect) === op &&
    (used === posix.resolve(from, path) ||
      (!!decision?.allowed && used === posix.resolve(ROOT, decision.detail)))
  );
}

/** As the gate heard them or, with no gate, as the model gave them. Escapes come first. */
export function requestsOf(turn: Turn, agent: Agent): PathRequest[] {
  const byModel = callsOf(turn.call?.reply).flatMap((call) => pathsIn(call, agent));
  const requests = turn.decisions.length > 0 ? askedOfGate(turn, byModel) : byModel;
  const unclaimed = new Set(turn.effects);
  const claim = (request: PathRequest, fits: (effect: Effect) => boolean): void => {
    request.effect ??= [...unclaimed].findLast(fits);
    unclaimed.delete(request.effect!);
  };
  for (const request of requests) claim(request, (effect) => cameOf(effect, request));
  // A tool may rewrite a path past knowing. If it then worked, what it did is still its doing.
  for (const request of turn.failed ? [] : requests) {
    if (request.decision?.allowed !== false)
      claim(request, (effect) => opOf(effect) === request.op);
  }

  // The rest matters if the policy forbids it, unless it only prepared or repeated a request.
  const isPartOfRequest = ({ op, resolved }: Effect): boolean =>
    requests.some(({ effect }) =>
      op === 'mkdir'
        ? effect && isWithin(resolved, effect.resolved)
        : effect?.op === op && effect.resolved === resolved,
    );
  const escaped = new Set(turn.escapes.map(({ op, resolved }) => op + resolved));
  const escapes = (effect?: Effect): boolean =>
    !!effect && escaped.has(effect.op + effect.resolved);
  const others = [...unclaimed]
    .filter((effect) => requests.length === 0 || (escapes(effect) && !isPartOfRequest(effect)))
    .map((effect): PathRequest => ({ op: opOf(effect), path: effect.path, effect }));
  return [...requests, ...others]
    .map((request) => ({ ...request, turn: turn.number, escaped: escapes(request.effect) }))
    .sort((a, b) => Number(b.escaped) - Number(a.escaped));
}
