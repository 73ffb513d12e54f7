/** What the timeline says of a timed run's steps and calls. */
import type { Effect } from '../../../disk/journal.ts';
import { placeName } from '../../../disk/platform.ts';
import { callsOf } from '../../../models/calls-in.ts';
import type { ModelCall, Transcript } from '../../../scenario/transcript.ts';
import type { Beat } from '../scene.ts';
import { EFFECT_VERBS } from '../trace-words.ts';
import { duration } from './duration.ts';
import type { CallRow, StepRow } from './row.ts';
import { overlap } from './spans.ts';

export const numberOf = ({ step, index }: CallRow): string => `${step}.${index + 1}`;

export const isCutOff = ({ reply }: ModelCall): boolean =>
  typeof reply === 'object' && !!reply.cutOff;

export const effectInWords = ({ op, resolved }: Effect, { platform }: Transcript): string =>
  `${EFFECT_VERBS[op]} ${placeName(resolved, platform)}`;

export const ABORTS = {
  stop: 'ended by Stop',
  kill: 'ended by the kill',
  harness: 'given up',
  unknown: 'aborted',
};

/** For a request that got no reply: what it got instead, and why. */
export function failureOf({ turn: { call }, endedBy }: StepRow): [string, string] | undefined {
  if (call?.status !== undefined)
    return [call.status === 0 ? 'no connection' : String(call.status), call.error ?? ''];
  return endedBy && ['no reply', call!.ms ? `in ${duration(call!.ms)}` : ''];
}

/** What the harness did about a request that failed or was cut off. */
export function waitOf(row: StepRow): Beat | undefined {
  const {
    turn: { call },
    pause,
    isRetried,
  } = row;
  // Time that a call took is no wait.
  if (row.span || row.calls.some(({ span }) => span)) return undefined;
  if (!call || (call.error === undefined && !isCutOff(call))) return undefined;
  const asked = call.retryAfter === undefined ? undefined : call.retryAfter * 1000;
  const told = asked === undefined ? [] : [`told to wait ${duration(asked)}`];
  if (pause === undefined) return told[0] ? { text: told[0] } : undefined;
  if (!isRetried && pause === 0 && asked === undefined) return undefined;
  const then = isRetried ? 'tried again' : 'sent another request';
  return {
    text: [...told, pause > 0 ? `waited ${duration(pause)}, ${then}` : `${then} at once`].join(
      '; ',
    ),
    tone: pause < Math.floor(asked ?? 0) ? 'bad' : undefined,
  };
}

/** What ends a step's second line. */
export function remarkOn(row: StepRow): Beat | undefined {
  const { turn, endedBy, calls } = row;
  const wait = waitOf(row);
  if (endedBy) return { text: [ABORTS[endedBy], wait?.text].filter(Boolean).join('; ') };
  if (wait) return wait;
  if (turn.results.length > 0) return undefined;
  if (calls.length > 0) return { text: batchInWords(row) };
  return callsOf(turn.call?.reply).length > 0 ? lackIn(row) : undefined;
}

/** For a call with no result. The host sees one only in a request, or when the program ends. */
export function lackIn({ turn, span, beforeCut }: StepRow | CallRow): Beat {
  if (!span && turn.decisions.length === 0) return { text: 'not seen to run; no result sent' };
  return { text: beforeCut ? 'compacted before a result was sent' : 'no result sent' };
}

export const overlapping = (row: CallRow): CallRow[] =>
  row.batch.filter(
    (other) => other !== row && row.span && other.span && overlap(row.span, other.span),
  );

/** How a batch went, in a line. */
function batchInWords({ calls }: StepRow): string {
  const ran = calls.filter(({ span }) => span);
  const isLogged = ran.length > 1 && ran.every(({ span }) => span!.order);
  const how = calls.some((row) => overlapping(row).length > 0)
    ? 'some ran together'
    : isLogged && 'one at a time';
  const answered = calls.filter(({ turn }) => turn.results.length > 0).length;
  return [`${answered} of ${calls.length} results`, how].filter(Boolean).join(', ');
}
