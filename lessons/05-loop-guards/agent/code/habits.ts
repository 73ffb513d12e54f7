// Each habit spoils a plan's first call.
// Those that recover do so only when told what was wrong.
import { failed, type Call } from './script.ts';

export const NOTE = '\n\nNOTE: ';

interface Habit {
  /**
   * What the mock asks for in place of the call, once it has had
   * so many results.
   */
  instead(call: Call, times: number): Call;
  /**
   * How many results the habit wasted before it ended, or -1 if
   * it is still going.
   */
  wasted(results: string[], call: Call): number;
}

/**
 * A mistake that is made again and again, until an error mentions the cure.
 */
function untilTold(
  cure: (call: Call) => string,
  instead: Habit['instead'],
): Habit {
  return {
    instead,
    wasted(results, call) {
      const last = results.findIndex(
        (result) => !failed(result) || result.includes(cure(call)),
      );
      return last >= 0 && failed(results[last]) ? last + 1 : last;
    },
  };
}

/** The same request, spelt a little differently each time. */
function reword({ tool, args }: Call, times: number): Call {
  const { query, expression, path, job } = args;
  if (query)
    return { tool, args: { query: `${query}${'?'.repeat(times)}` } };
  if (path) return { tool, args: { path: `${'./'.repeat(times)}${path}` } };
  if (expression)
    return {
      tool,
      args: { expression: `${expression}${' '.repeat(times)}` },
    };
  return { tool, args: job ? { job: `${job}${' '.repeat(times)}` } : args };
}

const DETOUR: Call = {
  tool: 'search_wiki',
  args: { query: 'Tessel Isles' },
};

export const HABITS: Record<string, Habit> = {
  good: { instead: (call) => call, wasted: () => 0 },
  'broken-format': untilTold(
    () => 'Action Input',
    (call) => ({ ...call, flaw: 'no input line' }),
  ),
  'invented-tool': untilTold(
    ({ tool }) => tool,
    (call) => ({ ...call, tool: 'web_search' }),
  ),
  'bad-arguments': untilTold(
    ({ args }) => Object.keys(args).join(),
    ({ tool, args }) => ({
      tool,
      args: { value: Object.values(args).join() },
    }),
  ),
  'invented-observation': {
    instead: (call) => ({ ...call, flaw: 'invented observation' }),
    wasted: (results) => (results.length > 0 ? 0 : -1),
  },
  repeating: {
    instead: (call) => call,
    wasted: (results) =>
      results.findIndex((result) => result.includes(NOTE)),
  },
  alternating: {
    instead: (call, times) => (times % 2 === 0 ? call : DETOUR),
    wasted: () => -1,
  },
  'near-repeating': { instead: reword, wasted: () => -1 },
};
