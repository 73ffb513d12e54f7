/** What the timeline says of the things that only a timed run has. */
import { counted } from '../../../core/text.ts';
import type { Effect } from '../../../disk/journal.ts';
import { placeName } from '../../../disk/platform.ts';
import { callsOf } from '../../../models/calls-in.ts';
import type { ModelCall, Transcript } from '../../../scenario/transcript.ts';
import type { Beat } from '../scene.ts';
import { EFFECT_VERBS } from '../trace-words.ts';
import { duration } from './duration.ts';
import type { CallRow, CutRow, InterruptionRow, RestartRow, StepRow } from './rows.ts';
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
  const told = asked === undefined ? '' : `told to wait ${duration(asked)}; `;
  if (pause === undefined)
    return asked === undefined ? undefined : { text: `${told}not tried again` };
  if (!isRetried && pause === 0 && asked === undefined) return undefined;
  const then = isRetried ? 'tried again' : 'sent another request';
  return {
    text: told + (pause > 0 ? `waited ${duration(pause)}, ${then}` : `${then} at once`),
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
export const lackIn = ({ turn, span }: StepRow | CallRow): Beat => ({
  text: span || turn.decisions.length > 0 ? 'no result sent' : 'no effect, no result sent',
});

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

export interface Told {
  title: string;
  /** For the row's second line. */
  brief: string;
  /** Paragraphs, for below the list. */
  more: string[];
}

function interruptionInWords({ interruption }: InterruptionRow, transcript: Transcript): Told {
  const { kind, torn, effects, step, restart } = interruption;
  const last = transcript.effects[effects - 1];
  const lastDone = last
    ? `Its last effect was number ${effects}: it ${effectInWords(last, transcript)}.`
    : 'It had not touched the disk.';
  if (kind === 'kill') {
    const place = last && placeName(last.resolved, transcript.platform);
    return {
      title: torn ? 'Killed in mid-write' : 'Killed',
      brief: torn
        ? `only a part reached ${place}`
        : last
          ? `after it ${effectInWords(last, transcript)}`
          : 'before any effect',
      more: [
        'The program ended where it was. No catch or finally ran, and all that it held in memory is gone.',
        torn
          ? `Its last write, effect number ${effects}, was torn: only the start of it reached ${place}.`
          : lastDone,
      ],
    };
  }
  const end = restart ?? {
    at: transcript.elapsedMs!,
    step: transcript.calls.length,
    effects: transcript.effects.length,
    stopReason: transcript.stopReason,
  };
  if (end.stopReason === 'killed')
    return {
      title: 'Stop',
      brief: 'nothing listened, so the program was killed',
      more: [
        'The code never called stopSignal(), so Stop ended it where it was, as Ctrl+C does.',
        lastDone,
      ],
    };
  const requests = transcript.calls
    .slice(step, end.step)
    .filter(({ aborted, ms }) => !aborted || ms !== 0);
  const followed = `${counted(requests.length, 'request')} and ${counted(end.effects - effects, 'effect')} followed`;
  const took = end.at - interruption.at;
  return {
    title: 'Stop',
    brief: followed,
    more: [
      `The signal from stopSignal() was aborted. ${followed}.`,
      ...(end.stopReason === 'cancelled'
        ? []
        : [
            `The program ended ${took > 0 ? `${duration(took)} later` : 'at once'}, as ${end.stopReason}.`,
          ]),
    ],
  };
}

export function markInWords(
  row: InterruptionRow | RestartRow | CutRow,
  transcript: Transcript,
): Told {
  if (row.kind === 'cut') {
    const { kept, dropped, added, since, step, startsOver, afterRestart } = row;
    return {
      title: startsOver
        ? 'History starts over'
        : afterRestart
          ? 'History differs after the restart'
          : 'History compacted',
      brief: `kept ${kept}, dropped ${dropped}, ${added} new`,
      more: [
        `After step ${since} it had ${counted(kept + dropped, 'message')}. Step ${step} sends ${kept + added}.`,
      ],
    };
  }
  if (row.kind !== 'restart') return interruptionInWords(row, transcript);
  const next = transcript.calls[row.step];
  const isNextOurs = !transcript.interruptions!.some(
    (later, index, all) =>
      index > all.indexOf(row.interruption) && later.restart?.step === row.step,
  );
  const done = [...new Set(row.others.map((effect) => effectInWords(effect, transcript)))];
  const sent =
    next && isNextOurs
      ? `its first request has ${counted(next.length, 'message')}`
      : 'it made no request';
  return {
    title: 'Started again',
    brief: done.length > 0 ? done.slice(0, 3).join(', ') : sent,
    more: [`run(task) was called again, on the same disk and with nothing in memory; ${sent}.`],
  };
}
