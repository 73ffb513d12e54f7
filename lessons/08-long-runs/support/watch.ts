/** A run, seen call by call: when each tool ran, and what was added to the conversation. */
import { show, type Call, type Changes, type Kit, type Message, type Transcript } from '#checks';
import spy from './guest/spy-session.ts?raw';
import thenWait from './guest/then-wait.ts?raw';
import { messagesFrom } from './world.ts';

export interface Watched {
  /** With the ending that the harness gave. */
  run: Transcript;
  /** The messages that were added before run() returned. */
  added: Message[];
  returnedAt: number;
  /** Where in the log this event is, for this call. Infinity if it never came. */
  placeOf(event: string, call?: Call): number;
}

export async function watch(t: Kit, changes: Changes): Promise<Watched> {
  const code = { 'session.ts': spy };
  const { value, run } = await t.drive<object>(thenWait, t.setup().task, { ...changes, code });
  const placeOf: Watched['placeOf'] = (name, call) => {
    const at = run.events.findIndex(
      ({ event, data }) => event === name && (!call || data.id === call.id),
    );
    return at < 0 ? Infinity : at;
  };
  const end = placeOf('returned');
  const late = run.events.slice(end).find(({ event }) => /^(saved|tool_start)$/.test(event));
  t.expect(!late, {
    expected: 'Once run() has returned, no tool starts and nothing is added.',
    actual: `This came later: ${late?.event} ${show(late?.data)}.`,
    why: 'Await all that you start.',
  });
  const returnedAt = run.events[end]!.at!;
  const ended = t.amendRun({ ...value, elapsedMs: returnedAt });
  const added = run.events.filter(({ event }) => event === 'saved').map(({ data }) => data);
  return {
    run: ended,
    added: messagesFrom(t, added, 'What was passed to add'),
    returnedAt,
    placeOf,
  };
}
