/** The marks and measures of `performance`. */
import { need, unavailable, undoings } from './core.ts';

interface Entry {
  name: string;
  entryType: string;
  startTime: number;
  duration: number;
}

let entries: Entry[] = [];

function add(entry: Entry): Entry {
  if (entries.length === 0) undoings.push(() => (entries = []));
  entries.push(entry);
  return entry;
}

const find = (name?: string, type?: string): Entry[] =>
  entries
    .filter(
      (each) => (name ?? each.name) === each.name && (type ?? each.entryType) === each.entryType,
    )
    .sort((a, b) => a.startTime - b.startTime);

function timeOf(mark: unknown): number {
  if (typeof mark !== 'string') unavailable('performance.measure with options');
  const found = find(mark as string, 'mark').at(-1);
  if (found) return found.startTime;
  throw new (need('events').DOMException)(
    `The "${mark}" performance mark has not been set`,
    'SyntaxError',
  );
}

const clearer =
  (type: string) =>
  (name?: string): void => {
    const gone = find(name, type);
    entries = entries.filter((each) => !gone.includes(each));
  };

export const performanceMembers = {
  mark: (name: string, options?: { startTime?: number }): Entry =>
    add({ name, entryType: 'mark', startTime: performance.now(), duration: 0, ...options }),
  measure(name: string, from?: unknown, to?: unknown): Entry {
    const startTime = from === undefined ? 0 : timeOf(from);
    const duration = (to === undefined ? performance.now() : timeOf(to)) - startTime;
    return add({ name, entryType: 'measure', startTime, duration });
  },
  getEntries: (): Entry[] => find(),
  getEntriesByName: find,
  getEntriesByType: (type: string): Entry[] => find(undefined, type),
  clearMarks: clearer('mark'),
  clearMeasures: clearer('measure'),
};
