/** What befalls a run between its steps: how the list and the chart mark it, and what they say. */
import { counted } from '../../../core/text.ts';
import { placeName } from '../../../disk/platform.ts';
import type { Transcript } from '../../../scenario/transcript.ts';
import { duration } from './duration.ts';
import type { CutRow, InterruptionRow, RestartRow } from './row.ts';
import { effectInWords } from './words.ts';

export const MARKS = {
  stop: { icon: 'stop', tone: 'warn', name: 'Stop' },
  kill: { icon: 'cross', tone: 'bad', name: 'Kill' },
  restart: { icon: 'play', tone: 'accent', name: 'Restart' },
  cut: { icon: 'down', tone: 'accent', name: 'History cut' },
} as const;

interface Told {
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
