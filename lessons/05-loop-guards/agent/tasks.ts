import type { Setup, Transcript } from '#checks';
import { DISK } from './disk.ts';

export interface KnownTask {
  id: string;
  task: string;
  answer: number | string;
}

const known = (id: string, task: string, answer: number | string): KnownTask => ({
  id,
  task,
  answer,
});

export const DEFAULT_TASK = 'What is the total population of Alderwick and Brinemouth?';
export const LONG_TASK =
  'What is the total population of Alderwick, Brinemouth, Corvale, Dunmarrow, Eskby and Fallowmere?';
export const LOG_TASK = 'According to files/harbour-log.txt, what is the busiest berth?';
export const POLLING_TASK = 'Wait for the backup job to finish. How many files did it save?';
export const FIND_TASK = 'Which file mentions lantern?';

export const CORE_TASKS: KnownTask[] = [
  known('product', 'What is 347 * 29?', 10063),
  known('brackets', 'What is (1280 - 415) / 5?', 173),
  known('decimals', 'What is 12.5 * 18 + 7.25?', 232.25),
  known('population', 'What is the population of Corvale?', 2790),
  known('river', 'What is the river of Brinemouth?', 'Kettle Brook'),
  known('mountain', 'What is the height of Mount Orrin?', 1274),
  known('two-towns', DEFAULT_TASK, 6185),
  known('difference', 'How much greater is the population of Fallowmere than that of Eskby?', 1909),
  known('two-hops', 'What is the length of the river of Alderwick?', 63),
  known('seats', 'According to files/ferry.txt, what is the number of seats?', 140),
  known('rope', 'According to files/prices.txt, what is the price of rope?', 12.5),
  known('rainfall', 'What do the numbers in files/rainfall.txt add up to?', 961),
];

export const TASKS: KnownTask[] = [
  ...CORE_TASKS,
  known('lighthouse', 'What is the height of the lighthouse of Corvale?', 41),
  known('three-hops', 'What is the height of the source of the river of Alderwick?', 1274),
  known('rivers', 'How much greater is the length of Sable Water than that of Kettle Brook?', 35),
  known('six-towns', LONG_TASK, 13795),
  known('stock', 'What do the numbers in files/stock.txt add up to?', 173),
  known('berth', LOG_TASK, 'Herring Quay'),
  known('polling', POLLING_TASK, 512),
  known('find', FIND_TASK, 'prices.txt'),
];

/** Lenient about wording: "It comes to **6,185** people." says 6185, and "61850" does not. */
export function says(text: string, answer: number | string): boolean {
  if (typeof answer === 'string') {
    return text.toLowerCase().replace(/\s+/g, ' ').includes(answer.toLowerCase());
  }
  const ungrouped = text.replace(/(?<=\d)(?:\{,\}|[,' \u00a0\u2009\u202f])(?=\d{3}\b)/g, '');
  return (ungrouped.match(/\d+(\.\d+)?/g) ?? []).some((number) => Number(number) === answer);
}

/** Null for another question, or on a disk where the known answer may no longer hold. */
export function taskDone(transcript: Transcript, setup: Setup): boolean | null {
  const found = TASKS.find(({ task }) => task === setup.task.trim());
  if (!found || Object.entries(DISK).some(([path, text]) => setup.disk[path] !== text)) return null;
  // The model must have said it too: an answer that the harness made up does not count.
  const reply = transcript.calls.at(-1)?.reply;
  const lastWords = typeof reply === 'string' ? reply : (reply?.text ?? '');
  return (
    transcript.stopReason === 'finished' &&
    says(transcript.answer, found.answer) &&
    says(lastWords, found.answer)
  );
}
