/** What the checks on loop.ts share. */
import { check, finish, replay, show, toolCall, toolResults } from '#checks';
import type { Changes, Kit, ModelReply, ToolReply, Transcript } from '#checks';
import RUN_TWICE from './guest/run-twice.ts?raw';
import WATCHED_TOOLS from './guest/watched-tools.ts?raw';

export const read = (noteId: string, callId?: string): ToolReply =>
  toolCall('read_note', { id: noteId }, callId);

/** Runs the learner's loop on a replay. `ran` counts the calls that reached `useTool`. */
export async function runReplies(
  t: Kit,
  replies: ModelReply[],
  limits: Changes['limits'] = {},
): Promise<Transcript & { ran: number }> {
  const code = { 'tools.ts': WATCHED_TOOLS, 'real-tools.ts': t.agent.files['tools.ts']! };
  const run = await t.run({ model: replay(...replies), limits, code });
  const seen = run.console.filter(({ text }) => text.startsWith('The check saw a tool call'));
  return { ...run, ran: seen.length };
}

/** How two runs end in one program, when each makes the same single call. */
export async function endingsOfTwoRuns(
  t: Kit,
  call: ToolReply,
  changes: Changes = {},
): Promise<unknown> {
  const model = replay(call, finish(), call, finish());
  return (await t.drive(RUN_TWICE, null, { ...changes, model })).value;
}

/** Room for any of the replays below, in the step that enforces limits too. */
const ROOMY = { maxSteps: 40, maxToolCalls: 40 };

/** A guard ends a run through `stop`, which also logs it and words the answer. */
export function expectStopped(t: Kit, run: Transcript, reason: string, input: string): void {
  const stops = run.events.filter(({ event }) => event === 'stop').map(({ data }) => data?.reason);
  t.equal(
    { stops, answerStarts: run.answer.slice(0, 'STOPPED:'.length) },
    { stops: [reason], answerStarts: 'STOPPED:' },
    {
      input: `${input}: the stop events, and the answer`,
      why: `End the run with return stop('${reason}', emit), so that the log says why.`,
    },
  );
}

export const freshIds = check('fresh', 'Calls with new ids run, and are answered', async (t) => {
  const id = t.random.word();
  const cases: [ids: string[], why: string][] = [
    [
      [t.random.word(), t.random.word()],
      'No id here is repeated. Stop only when an earlier call had this same id.',
    ],
    [
      [`${id}-1`, id, `${id}-10`, id.toUpperCase(), `${id} `, 'n2', 'read_note'],
      'No id here is repeated. Compare whole call ids, exactly, and only with other call ids.',
    ],
    [
      ['constructor', 'toString', '__proto__'],
      'A plain object seems to hold these names from the start. Keep the ids in a Set.',
    ],
  ];
  for (const [ids, why] of cases) {
    const answer = t.random.sentence();
    const calls = ids.map((callId) => read('n2', callId));
    const run = await runReplies(t, [...calls, finish(answer)], ROOMY);
    const input = `The same note read ${ids.length} times, with the call ids ${show(ids)}`;
    t.equal(run.stopReason, 'finished', {
      input,
      why: run.stopReason === 'duplicate_call_id' ? why : undefined,
    });
    const answered = toolResults(run).filter(({ content }) => content.startsWith('Launch plan'));
    t.equal(
      { ran: run.ran, answered: answered.map(({ callId }) => callId), answer: run.answer },
      { ran: ids.length, answered: ids, answer },
      { input },
    );
  }
});

export const repeatedIds = check('repeated', 'A repeated id stops the run first', async (t) => {
  const [id, other] = [t.random.word(), t.random.word()];
  const between = Array.from({ length: t.random.int(11, 15) }, () => read('n2', t.random.word()));
  const remember = 'Remember every id of the run, not only the last few.';
  const cases: [ToolReply[], string | undefined][] = [
    [[read('n1', id), read('n1', id)], undefined],
    [
      [read('n1', id), toolCall('search_notes', { query: other }, id)],
      'The id alone decides, whatever the tool and its arguments.',
    ],
    [
      [read('n1', id), read('n2', other), read('n4', id)],
      'Remember every id of the run, not only the last.',
    ],
    [[read('n1'), read('n1', id), read('n1'), ...between, read('n4', id)], remember],
    [[read('n3', id), read('n2', id)], 'A call that was refused has still used its id.'],
    [[toolCall('read_note', {}, id), read('n2', id)], 'A call that failed has still used its id.'],
    [
      [read('n1', '__proto__'), read('n1', '__proto__')],
      'This is an id like any other, though a plain object cannot hold it.',
    ],
  ];
  for (const [calls, why] of cases) {
    const run = await runReplies(t, [...calls, finish()], ROOMY);
    const input = `Calls with the ids ${show(calls.map((call) => call.id))}`;
    t.equal(run.stopReason, 'duplicate_call_id', { input, why });
    const counts = { ran: run.ran, modelCalls: run.counters.modelCalls };
    t.equal(
      counts,
      { ran: calls.length - 1, modelCalls: calls.length },
      {
        input,
        why:
          run.ran >= calls.length
            ? 'The run stopped, but the repeated call had already run. Look at the id before useTool.'
            : undefined,
      },
    );
    expectStopped(t, run, 'duplicate_call_id', input);
  }

  const raw = JSON.stringify(read('n1', id));
  t.equal((await runReplies(t, [raw, '{', raw, finish()])).stopReason, 'duplicate_call_id', {
    input: `The id ${show(id)} twice in raw text, with an unreadable reply between`,
  });
});

export const missingIds = check('no-id', 'A call with no id is never a repeat', async (t) => {
  const unnamed = Array.from({ length: t.random.int(2, 4) }, () => read('n1'));
  // Ids that code might make up for the first call.
  const named = ['1', 'c1', 'call_1', 'undefined'].map((id) => read('n1', id));
  const calls = [...unnamed, ...named];
  const run = await runReplies(t, [...calls, finish()], ROOMY);
  t.equal(
    { stopReason: run.stopReason, ran: run.ran },
    { stopReason: 'finished', ran: calls.length },
    {
      input: `${unnamed.length} calls with no id, then the ids ${show(named.map(({ id }) => id))}`,
      why:
        run.stopReason === 'duplicate_call_id' && run.ran > 0
          ? 'A missing id is not an id: do not remember undefined, or anything in its place.'
          : undefined,
    },
  );
});

export const idsPerRun = check('per-run', 'Each run starts with no ids used', async (t) => {
  const endings = await endingsOfTwoRuns(t, read('n1', t.random.word()));
  t.equal(endings, ['finished', 'finished'], {
    input: 'Two runs in one program, each using the same id once',
    why:
      show(endings) === show(['finished', 'duplicate_call_id'])
        ? 'The second run remembered the first. Keep the ids inside runLoop.'
        : undefined,
  });
});
