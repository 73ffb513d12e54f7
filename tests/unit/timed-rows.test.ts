import fc from 'fast-check';
import { expect, test } from 'vitest';
import { batch, failure, finish } from '../../src/checks/replies.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { everythingSent } from '../../src/scenario/transcript.ts';
import { chartOf } from '../../src/ui/world/timed/chart.ts';
import { duration } from '../../src/ui/world/timed/duration.ts';
import { markInWords } from '../../src/ui/world/timed/marks.ts';
import { rowsOf } from '../../src/ui/world/timed/rows.ts';
import { overlapping, remarkOn } from '../../src/ui/world/timed/words.ts';
import { turnsOf } from '../../src/ui/world/turns.ts';
import { newSandbox } from '../support/engine.ts';
import { append, EVENTFUL, longRun, read } from '../support/long-run.ts';

const LOG = '/project/workspace/log.txt';
const sandbox = newSandbox();
const agent = await loadAgent('first-agent');

async function shown(changes, options?) {
  const setup = setupFor(agent, changes);
  const transcript = await run(sandbox, agent, setup, options);
  const rows = rowsOf(transcript, turnsOf({ setup, transcript }), agent);
  const of = (kind) => rows.filter((row) => row.kind === kind && (row.step > 0 || kind !== 'step'));
  return { transcript, rows, of };
}
const resultsIn = (row) => row.turn.results.map(({ content }) => content);

test('a wait is held against what the provider asked for', async () => {
  const replies = [failure(429, { retryAfter: 7200 }), failure(503), finish()];
  const remarks = async (options) =>
    (await shown(longRun(replies, options))).of('step').map(remarkOn);
  expect(await remarks({})).toEqual([
    { text: 'told to wait 2 h; waited 2 h, tried again' },
    { text: 'waited 1 s, tried again' },
    undefined,
  ]);
  expect((await remarks({ hasty: true }))[0]).toEqual({
    text: 'told to wait 2 h; waited 10 ms, tried again',
    tone: 'bad',
  });
});

test.each([
  [undefined, 'given up; waited 500 ms, tried again'],
  [[{ kind: 'stop', atMs: 50 }], 'ended by Stop'],
  [[{ kind: 'kill', atMs: 50, restart: true }], 'ended by the kill'],
])('an aborted request says what ended it: %j', async (interruptions, text) => {
  const { of } = await shown(
    longRun([{ ...finish(), delayMs: 60_000 }, finish()], {}, interruptions),
  );
  expect(remarkOn(of('step')[0]).text).toBe(text);
});

test.each([
  [{ logs: true, together: true }, [[1], [0]]],
  [{ logs: true }, [[], []]],
  // One effect each shows no overlap, so none is claimed.
  [{ together: true }, [[], []]],
])('calls overlap only where the transcript shows it: %j', async (options, others) => {
  const { of } = await shown(
    longRun([batch(read('a', 'a', 9), read('b', 'b')), finish()], options),
  );
  expect(of('call').map((row) => overlapping(row).map(({ index }) => index))).toEqual(others);
});

test('two writes to one file are told apart when the second lands first', async () => {
  const replies = [batch(append('slow', 'a', 90), append('quick', 'b', 10)), finish()];
  const { of } = await shown(longRun(replies, { together: true }));
  // The first to land also makes the file.
  expect(of('call').map(({ turn }) => turn.effects.map(({ at }) => at))).toEqual([[90], [10, 10]]);
});

test('the results that Stop left unsent are shown as that', async () => {
  const replies = [batch(read('a', 'a', 100), read('b', 'b')), finish()];
  const stop = { kind: 'stop', atMs: 50 };
  for (const restart of [false, true]) {
    const { of, transcript } = await shown(longRun(replies, {}, [{ ...stop, restart }]));
    expect(of('call').map(resultsIn)).toEqual([['Text of a'], ['Cancelled.']]);
    expect(of('call')[0].turn.unsent).toHaveLength(restart ? 0 : 2);
    expect(markInWords(of('stop')[0], transcript).brief).toBe('0 requests and 3 effects followed');
  }
});

test('a summary is no cut, and the cut after it counts from the history before it', async () => {
  const { of } = await shown(EVENTFUL);
  expect(of('step').filter(({ isSummary }) => isSummary)).toMatchObject([{ step: 6 }]);
  expect(of('cut')).toMatchObject([{ step: 7, since: 5, kept: 3, dropped: 4, added: 1 }]);
});

test('a harness that forgets all and ignores Stop is shown as that', async () => {
  const harness = `import { askModel, log, stopSignal } from './host.ts';
    export async function run(content) {
      stopSignal();
      const task = { role: 'user', content };
      const reply = await askModel([task], [], { raw: true });
      for (const { id, tool } of reply.calls) {
        log('tool_start', { id, tool });
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      await askModel([task, { role: 'assistant', content: JSON.stringify(reply) }]);
      return { answer: (await askModel([task])).text, stopReason: 'finished' };
    }`;
  const replies = [batch(read('a', 'a'), read('b', 'b')), finish(), finish()];
  const scenario = longRun(replies, {}, [{ kind: 'stop', atMs: 50 }]);
  const { of, transcript } = await shown({ ...scenario, code: { 'harness.ts': harness } });
  expect(of('call').map(({ afterStop }) => afterStop)).toEqual([false, true]);
  expect(markInWords(of('stop')[0], transcript).brief).toBe('2 requests and 0 effects followed');
  expect(markInWords(of('cut')[0], transcript).title).toBe('History starts over');
});

test('when two requests race, the effects go to the one that won', async () => {
  const harness = `import fs from 'node:fs';
    import { askModel } from './host.ts';
    export async function run(content) {
      const loser = new AbortController();
      const ask = () => askModel([{ role: 'user', content }], [], { raw: true, signal: loser.signal });
      const { args } = await Promise.any([ask(), ask()]);
      loser.abort();
      return { answer: fs.readFileSync(args.path, 'utf8'), stopReason: 'finished' };
    }`;
  const replies = [10, 900].map((delayMs) => ({ ...read('a'), delayMs }));
  const { of, rows } = await shown({ ...longRun(replies), code: { 'harness.ts': harness } });
  expect(of('step').map(({ turn, others }) => [turn.effects.length, others.length])).toEqual([
    [1, 0],
    [0, 0],
  ]);
  expect(chartOf(rows, rows, 10).model.map(({ lane }) => lane)).toEqual([0, 1]);
});

test('a result that was compacted before any request carried it is still shown', async () => {
  const longRuns = await loadAgent('long-runs');
  const setup = setupFor(longRuns, { limits: { contextTokens: 1600 } });
  const transcript = await run(sandbox, longRuns, setup);
  const turns = rowsOf(transcript, turnsOf({ setup, transcript }), longRuns).flatMap((row) =>
    row.kind === 'call' ? [row.turn] : [],
  );
  expect(new Set(turns.map(({ results }) => results.length))).toEqual(new Set([1]));
  expect(turns.filter(({ results, unsent }) => unsent.includes(results[0]))).not.toEqual([]);
});

const habits = fc.record({
  logs: fc.boolean(),
  ids: fc.boolean(),
  together: fc.boolean(),
  summarises: fc.boolean(),
  keep: fc.constantFrom(2, 5, 99),
});
const script = fc.array(
  fc.record({
    fails: fc.boolean(),
    times: fc.array(fc.constantFrom(0, 10, 3_600_000), { minLength: 1, maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 5 },
);
const blow = fc.record({
  kind: fc.constantFrom('stop', 'kill'),
  afterEffect: fc.integer({ min: 1, max: 25 }),
  restart: fc.constant(true),
});

test('whatever the harness’s habits, each result and write is shown once, on its own call', () =>
  fc.assert(
    fc.asyncProperty(
      habits,
      script,
      fc.array(blow, { maxLength: 2 }),
      fc.constantFrom('own', 'reused', 'none'),
      async (options, turns, blows, ids) => {
        const replies = turns.flatMap(({ fails, times }, turn) => {
          const idOf = (at) => ({ own: `${turn}.${at}`, reused: `${at}` })[ids];
          const calls = times.map((ms, at) => append(`<${turn}.${at}>`, idOf(at), ms));
          return [...(fails ? [failure(500)] : []), calls.length > 1 ? batch(...calls) : calls[0]];
        });
        const scenario = longRun([], options, blows);
        const model = async ({ tools }) => ({
          reply: tools.length > 0 ? (replies.shift() ?? finish()) : finish('A summary.'),
        });
        const { rows, transcript } = await shown({ ...scenario, disk: { [LOG]: '' } }, { model });
        const calls = rows.filter(({ turn }) => turn?.call?.reply?.action === 'tool');
        const textOf = ({ turn }) => turn.call.reply.args.text;

        const sent = everythingSent(transcript.calls).map(({ content }) => content);
        const wanted = new Set(sent.filter((text) => text.startsWith('Added')));
        for (const text of wanted)
          expect(calls.filter((row) => resultsIn(row).includes(text)).map(textOf)).toEqual([
            text.slice(6),
          ]);
        const written = calls.flatMap((row) => row.turn.effects.map(() => textOf(row)));
        const log = transcript.disk[LOG];
        expect(written.sort()).toEqual((log.match(/<.*?>/g) ?? []).sort());

        const { model: requests, tools, marks } = chartOf(rows, rows, transcript.elapsedMs);
        for (const { from, to } of [...requests, ...tools, ...marks])
          expect(to.line).toBeGreaterThan(from.line);
      },
    ),
    { seed: 1, numRuns: 25 * Number(process.env.SEEDS ?? 1) },
  ));

test.each([
  [10, '10 ms'],
  [1999, '1.99 s'],
  [59_999, '59.99 s'],
  [125_000, '2 min 5 s'],
  [3_600_000, '1 h'],
  [90_000_000, '1 d 1 h'],
])('%d ms is %s', (ms, words) => expect(duration(ms)).toBe(words));
