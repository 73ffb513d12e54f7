import { describe, expect, test } from 'vitest';
import { batch, failure, finish, toolCall } from '../../src/checks/replies.ts';
import { Random } from '../../src/core/random.ts';
import { replayOf } from '../../src/scenario/replay-of.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { runBody } from '../support/harness-runs.ts';

const slow = (delayMs, text = 'Done.') => ({ ...finish(text), delayMs });
const two = { ...batch(toolCall('a', { n: 1 }, 'c1'), toolCall('b', {}, 'c2')), text: 'Both.' };
const timesOf = (run) => run.calls.map(({ at, ms }) => [at, ms]);

describe('a failed request', () => {
  test.each(['raw()', 'askModel(hello)'])('rejects %s, and counts as a call', async (ask) => {
    const run = await runBody(`return [await ${ask}.catch(failed), await ${ask}];`, [
      failure(429, { retryAfter: 2, message: 'Slow down.', delayMs: 30 }),
      finish(),
    ]);
    expect(run.said).toMatchObject([
      { status: 429, retryAfter: 2, message: 'Slow down.' },
      finish(),
    ]);
    expect(run.counters).toMatchObject({ modelCalls: 2, toolCalls: 0 });
    expect(run.calls[0]).toMatchObject({ status: 429, retryAfter: 2, at: 0, ms: 30 });
  });

  test('ends the run as a model error when nothing catches it', async () => {
    expect(await runBody('await raw();', [failure(503)])).toMatchObject({
      stopReason: 'model_error',
      error: { message: 'The provider answered 503.' },
    });
  });
});

describe('several calls in a reply', () => {
  test('come whole with raw', async () => {
    const run = await runBody('return [await raw(), await raw()];', [two, finish()]);
    expect(run.said).toEqual([two, finish()]);
    expect(run.counters.toolCalls).toBe(2);
  });

  test('come one at a time without it, and the mock still hears every message', async () => {
    const mock = `export const mockModel = (messages) => messages.length === 1
      ? ${JSON.stringify(two)} : { action: 'finish', text: messages.map((m) => m.content).join() };`;
    const run = await runBody(
      `const replies = [];
       for (const content of ['x', 'y', 'z']) {
         replies.push(await askModel(hello));
         hello.push({ role: 'tool', content });
       }
       return replies;`,
      [],
      { model: { kind: 'mock' }, code: { 'mock.ts': mock } },
    );
    expect(run.said).toMatchObject([
      { action: 'tool', tool: 'a', args: { n: 1 }, id: 'c1', text: 'Both.' },
      { action: 'tool', tool: 'b', id: 'c2' },
      finish('Hello,x,y'),
    ]);
    expect(run.said[0]).not.toHaveProperty('calls');
  });

  test('are marked when cut off with raw, and are an error without it', async () => {
    const cut = { ...two, cutOff: true };
    const run = await runBody(
      'return [await raw(), await askModel(hello).catch(failed), await askModel(hello)];',
      [cut, cut, finish()],
    );
    expect(run.said).toMatchObject([
      cut,
      { message: expect.stringContaining('cut off') },
      finish(),
    ]);
    expect(run.counters.toolCalls).toBe(0);
  });
});

describe('time', () => {
  test('is not in the transcript of a run that never asks about it', async () => {
    const run = await runBody(
      `log('x'); await askModel(hello); await sleep(5); fs.writeFileSync('a', 'b');`,
      [finish()],
    );
    expect(JSON.stringify([run.calls, run.effects, run.events])).not.toMatch(/"(at|ms|raw)"/);
    expect(run).not.toHaveProperty('elapsedMs');
  });

  test('a timeout beats a slow reply, and aborts it', async () => {
    const run = await runBody(
      'return [await raw(AbortSignal.timeout(1000)).catch(failed), await raw(AbortSignal.timeout(1000))];',
      [slow(60_000, 'late'), slow(999)],
    );
    expect(run.said).toMatchObject([{ name: 'TimeoutError' }, { text: 'Done.' }]);
    expect(timesOf(run)).toEqual([
      [0, 1000],
      [1000, 999],
    ]);
    expect(run.calls[0].aborted).toBe(true);
    expect(run.calls[0].reply).toBeUndefined();
  });

  test('a race alone leaves the request open', async () => {
    const run = await runBody('return Promise.race([askModel(hello), sleep(10)]);', [slow(500)]);
    expect(run.said).toBeNull();
    expect(timesOf(run)).toEqual([[0, undefined]]);
    expect(run.calls[0].aborted).toBeUndefined();
  });

  test('a signal that has aborted sends nothing, and a wrong one is named', async () => {
    const run = await runBody(
      'return [await raw(AbortSignal.abort("no")).catch(String), await raw(new AbortController()).catch(String)];',
      [],
    );
    expect(run.said).toEqual(['no', expect.stringContaining('controller.signal')]);
    expect(run.calls).toEqual([]);
  });

  test('an abort just after asking still uses up its reply', async () => {
    const run = await runBody(
      `const stop = new AbortController();
       const first = raw(stop.signal).catch(failed);
       stop.abort();
       return [await first, await raw()];`,
      [slow(50, 'lost'), finish()],
    );
    expect(run.said).toMatchObject([{ name: 'AbortError' }, finish()]);
    expect(run.elapsedMs).toBe(0);
  });

  test.each([1, 2, 3, 4, 5, 6])(
    'requests and timers end in order of time, seed %i',
    async (seed) => {
      const random = new Random(seed);
      const ends = random.shuffle(Array.from({ length: 12 }, (_, index) => 100 + index * 20));
      const jobs = ends.map((end) => ({
        end,
        start: random.int(1, 9) * 10,
        asks: random.chance(0.6),
      }));
      const asking = jobs.filter(({ asks }) => asks).toSorted((a, b) => a.start - b.start);
      const body = `const seen = [];
      await Promise.all(${JSON.stringify(jobs)}.map(async ({ start, end, asks }) => {
        await sleep(start);
        await (asks ? raw() : sleep(end - start));
        seen.push([end, Math.floor(performance.now() / 10) * 10]);
      }));
      return seen;`;
      const replies = asking.map(({ start, end }) => slow(end - start));
      const [run, again] = [await runBody(body, replies), await runBody(body, replies)];
      expect(run.said).toEqual(ends.toSorted((a, b) => a - b).map((end) => [end, end]));
      expect(again).toEqual(run);
    },
  );

  test('with a real provider, a timeout aborts it and a wait really passes', async () => {
    const asked = [];
    const model = ({ signal }) =>
      new Promise((resolve, reject) => {
        if (asked.push(performance.now()) > 1) resolve({ reply: finish() });
        signal.addEventListener('abort', () => reject(new Error('Stopped.')));
      });
    const run = await runBody(
      'const first = await raw(AbortSignal.timeout(20)).catch(failed); await sleep(60); return [first, await raw()];',
      [],
      {},
      { model, realTime: true },
    );
    expect(run.said).toMatchObject([{ name: 'TimeoutError' }, finish()]);
    expect(asked[1] - asked[0]).toBeGreaterThan(70);
  });
});

describe('a strict provider', () => {
  const user = { role: 'user', content: 'Go.' };
  const said = (reply) => ({ role: 'assistant', content: JSON.stringify(reply) });
  const result = (callId) => ({ role: 'tool', content: 'ok', callId });
  const send = (messages) =>
    runBody(
      `return [await askModel(${JSON.stringify(messages)}, [], { raw: true }).catch(failed), await raw()];`,
      [finish('first'), finish('second')],
      { strict: true, limits: { contextTokens: 100 } },
    );

  test.each([
    [[user, said(two), result('c1'), result('c2')]],
    [[user, said(two), result('c2'), result('c1'), user]],
    [[user, said(toolCall('a')), result(undefined)]],
    [[user, said(toolCall('a')), result('its-own')]],
    [[user, said(finish()), { role: 'assistant', content: 'null' }, user]],
    [[{ role: 'user', content: 'x'.repeat(384) }]],
  ])('takes a sound conversation %#', async (messages) => {
    expect((await send(messages)).said[0]).toMatchObject({ text: 'first', usage: {} });
  });

  test.each([
    ['c2 to b has no result', [user, said(two), result('c1')]],
    ['c2 to b has no result', [user, said(two), result('c1'), user, result('c2')]],
    ['for c1, has no call', [user, result('c1')]],
    ['for c1, has no call', [user, said(two), result('c1'), result('c1')]],
    ['at least one', [{ role: 'system', content: 'Be brief.' }]],
    ['101 tokens', [{ role: 'user', content: 'x'.repeat(385) }]],
  ])('answers 400, "%s", and keeps its reply', async (words, messages) => {
    expect((await send(messages)).said).toMatchObject([
      { status: 400, message: expect.stringContaining(words), windowFull: words === '101 tokens' },
      { text: 'first' },
    ]);
  });
});

test('a run with errors, timeouts and batches replays the same', async () => {
  const body = `const seen = [];
    seen.push(await askModel([], [], { raw: true }).catch(failed));
    for (let n = 0; n < 5; n++) seen.push(await raw(AbortSignal.timeout(500)).catch(failed));
    return seen;`;
  const replies = [
    failure(529, { retryAfter: 0, delayMs: 7 }),
    slow(900),
    two,
    { ...finish(), cutOff: true },
    slow(40),
  ];
  const run = await runBody(body, replies, { strict: true });
  const { model } = replayOf({ setup: { ...run.changes, followUps: [] }, transcript: run });
  const stored = validateScenario(JSON.parse(JSON.stringify({ version: 1, model })));
  expect(stored.warnings).toEqual([]);
  const again = await runBody(body, stored.scenario.model.replies, { strict: true });
  expect(again.said).toEqual(run.said);
  expect(again.calls).toEqual(run.calls);
});
