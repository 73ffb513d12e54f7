import { expect, test } from 'vitest';
import { batch, finish, toolCall } from '../../src/checks/replies.ts';
import { validateScenario } from '../../src/scenario/validate.ts';
import { runBody } from '../support/harness-runs.ts';

const LOG = '/project/log.txt';
const interrupt = (body, interruptions, replies = []) =>
  runBody(body, replies, { disk: { [LOG]: '' }, secrets: [], interruptions });

const WRITERS = {
  appendFileSync: `for (const line of lines) fs.appendFileSync('log.txt', line);`,
  promises: `for (const line of lines) await fs.promises.appendFile('log.txt', line);`,
  descriptor: `const fd = fs.openSync('log.txt', 'a'); for (const line of lines) fs.writeSync(fd, line);`,
};

test.each(Object.entries(WRITERS))(
  'a kill follows each write by %s, and cannot be caught',
  async (_, writes) => {
    const body = `const lines = ['aaaa', 'bbbb', 'cccc'];
    try { ${writes} } catch {} finally { fs.appendFileSync('log.txt', '!'); }`;
    for (const [afterEffect, torn, text] of [
      [1, undefined, 'aaaa'],
      [2, undefined, 'aaaabbbb'],
      [2, 0.5, 'aaaabb'],
      [3, 0, 'aaaabbbb'],
      [3, 0.99, 'aaaabbbbccc'],
    ]) {
      const run = await interrupt(body, [{ kind: 'kill', afterEffect, torn }]);
      expect([run.stopReason, run.error, run.disk[LOG]]).toEqual(['killed', undefined, text]);
      expect(run.interruptions).toMatchObject([{ kind: 'kill', effects: afterEffect }]);
      expect(!!run.interruptions[0].torn).toBe(torn !== undefined);
    }
  },
);

test('a torn rewrite loses the old text too', async () => {
  const run = await interrupt(
    `fs.writeFileSync('log.txt', 'old'); fs.writeFileSync('log.txt', 'newer!');`,
    [{ kind: 'kill', afterEffect: 2, torn: 0.5 }],
  );
  expect(run.disk[LOG]).toBe('new');
});

test('a moment that never comes changes nothing', async () => {
  const run = await interrupt('return 1;', [
    { kind: 'kill', afterEffect: 1, atMs: 50, restart: true },
  ]);
  expect([run.said, run.interruptions, run.elapsedMs]).toEqual([1, undefined, 0]);
});

test('a restart keeps the disk, the clock and the replay, and nothing in memory', async () => {
  const run = await interrupt(
    `globalThis.starts = (globalThis.starts ?? 0) + 1;
     const reply = await askModel(hello);
     fs.appendFileSync('log.txt', (reply.text ?? reply.tool) + starts);
     await sleep(100);`,
    [
      { kind: 'kill', atMs: 50, restart: true },
      { kind: 'kill', atMs: 70, restart: true },
    ],
    [batch(toolCall('a'), toolCall('b')), { ...finish('lost'), delayMs: 1000 }, finish('c')],
  );
  expect([run.stopReason, run.disk[LOG], run.elapsedMs]).toEqual(['finished', 'a1c1', 170]);
  expect(run.calls[1]).toMatchObject({ at: 50, ms: 20, aborted: true });
  expect(run.interruptions).toMatchObject([
    { at: 50, step: 1, effects: 1, restart: { stopReason: 'killed' } },
    { at: 70, step: 2, effects: 1, restart: { stopReason: 'killed' } },
  ]);
});

test('Stop aborts the signal when the code next waits', async () => {
  const run = await interrupt(
    `const signal = stopSignal();
     while (!signal.aborted) {
       fs.appendFileSync('log.txt', 'a');
       fs.appendFileSync('log.txt', 'b');
       await sleep(10);
     }`,
    [{ kind: 'stop', afterEffect: 3 }],
  );
  expect([run.stopReason, run.disk[LOG]]).toEqual(['finished', 'abab']);
  expect(run.interruptions).toMatchObject([{ kind: 'stop', at: 10 }]);
});

test.each([
  ['a kill', 'kill', ''],
  ['Stop', 'stop', ''],
  ['a kill, once memory has grown', 'kill', 'globalThis.big = new Uint8Array(20e6);'],
])('nothing in memory outlives %s, however often it comes', async (_, kind, more) => {
  const run = await interrupt(
    `const signal = stopSignal();
     const left = [globalThis.mark, [].mark, fs.mark, Buffer.mark];
     fs.appendFileSync('log.txt', left.includes(true) ? 'x' : '.');
     globalThis.mark = Array.prototype.mark = fs.mark = Buffer.mark = true;
     if (fs.readFileSync('log.txt').length === 4) { ${more} }
     setTimeout(() => fs.appendFileSync('log.txt', 'late'), 500);
     await new Promise((done) => { signal.onabort = done; setTimeout(done, 100); });`,
    [1, 2, 3, 4, 5, 6].map((turn) => ({ kind, atMs: turn * 50, restart: true })),
  );
  expect([run.stopReason, run.disk[LOG]]).toEqual(['finished', '.......']);
});

test('Stop can abort a request, and kills code that does not listen', async () => {
  const [stop, replies] = [[{ kind: 'stop', atMs: 30 }], [{ ...finish(), delayMs: 900 }]];
  const heard = await interrupt('return raw(stopSignal()).catch(failed);', stop, replies);
  expect([heard.said.name, heard.elapsedMs]).toEqual(['AbortError', 30]);
  expect((await interrupt('await raw();', stop, replies)).stopReason).toBe('killed');
});

test('a crash on Stop is not hidden by a restart', async () => {
  const run = await interrupt(
    `await sleep(0, stopSignal()); await sleep(50); stopSignal().throwIfAborted();`,
    [{ kind: 'stop', atMs: 10, restart: true }],
  );
  expect(run.stopReason).toBe('crashed');
});

test.each([
  [{ kind: 'kill' }, 'afterEffect or atMs'],
  [{ kind: 'stop', afterEffect: 1, torn: 0.5 }, 'only a kill'],
  [{ kind: 'kill', afterEffect: 0 }, 'afterEffect'],
])('%j is refused', (interruption, words) => {
  expect(() => validateScenario({ version: 1, interruptions: [interruption] })).toThrow(words);
});

test('Math.random is the same in each run, and other after a restart', async () => {
  const body = `log('drew', [Math.random(), Math.random()]); await sleep(100);`;
  const draws = async () =>
    (await interrupt(body, [{ kind: 'kill', atMs: 50, restart: true }])).events.flatMap(
      ({ data }) => data,
    );
  const drawn = await draws();
  expect(new Set(drawn.filter((number) => number >= 0 && number < 1)).size).toBe(4);
  expect(await draws()).toEqual(drawn);
});
