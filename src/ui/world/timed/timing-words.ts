/** The times of a step or a call, in sentences. */
import { counted } from '../../../core/text.ts';
import { duration } from './duration.ts';
import type { CallRow, StepRow } from './row.ts';
import type { Span } from './spans.ts';
import { ABORTS, isCutOff, numberOf, overlapping, waitOf } from './words.ts';

const FEW = 6;

function spanInWords({ from, to, order }: Span): string {
  if (!order)
    return to === from
      ? `The call touched the disk at ${duration(from)}.`
      : `The call touched the disk from ${duration(from)} to ${duration(to!)}.`;
  const ending = to === undefined ? 'and no end' : `and its end ${duration(to - from)} later`;
  return `The harness logged the call’s start at ${duration(from)}, ${ending}.`;
}

function callTimes(row: CallRow): (string | false | undefined)[] {
  const others = overlapping(row);
  const more = others.length > FEW ? ` and ${counted(others.length - FEW, 'other')}` : '';
  return [
    row.hadWritten !== undefined && 'It ran after the restart.',
    row.hadWritten && 'It had already changed the disk before that.',
    row.span && spanInWords(row.span),
    others.length > 0 && `It overlaps ${others.slice(0, FEW).map(numberOf).join(', ')}${more}.`,
  ];
}

function stepTimes(row: StepRow): (string | false | undefined)[] {
  const { call } = row.turn;
  if (call?.at === undefined) return [];
  const { at, ms, status, rejected } = call;
  const after = ms ? `after ${duration(ms)}` : 'at once';
  const wait = waitOf(row)?.text;
  return [
    `Sent at ${duration(at)}${row.attempt > 1 ? `, as try ${row.attempt} of this request` : ''}.`,
    row.endedBy
      ? `It was ${ABORTS[row.endedBy]} ${after}.`
      : status
        ? `The ${rejected ? 'strict ' : ''}provider answered ${status} ${after}.`
        : ms !== undefined &&
          (call.reply === undefined ? `It failed ${after}.` : `The reply came ${after}.`),
    isCutOff(call) && 'It was cut off at the token limit.',
    row.isSummary && 'It goes into the next history, as a summary.',
    row.span && spanInWords(row.span),
    wait
      ? `${wait[0]!.toUpperCase()}${wait.slice(1)}.`
      : !!row.pause && `The next request went ${duration(row.pause)} after the reply.`,
  ];
}

export const timesOf = (row: StepRow | CallRow): string =>
  (row.kind === 'step' ? stepTimes(row) : callTimes(row)).filter(Boolean).join(' ');
