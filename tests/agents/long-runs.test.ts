import { describe, expect, test } from 'vitest';
import { diskWith } from '../../lessons/08-long-runs/agent/ledger.ts';
import {
  batch,
  everythingSent,
  failure,
  fileText,
  finish,
  Random,
  replay,
  toolCall,
  toolResults,
} from '../../src/checks/index.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { seeds } from '../support/depth.ts';
import { runAgent } from '../support/engine.ts';

const LOG = '/project/workspace/log.txt';
const append = (text, id?, path = 'workspace/log.txt') =>
  toolCall('append_file', { path, text }, id);
const read = (path, id?) => toolCall('read_file', { path }, id);
const play = (replies, changes = {}) =>
  runAgent('long-runs', { model: replay(...replies), ...changes });
const contents = (run) => toolResults(run).map(({ content }) => content);
const stopAt = (atMs, restart = false) => ({ interruptions: [{ kind: 'stop', atMs, restart }] });

function expectSound(run, label?) {
  expect(run.error, label).toBeUndefined();
  expect(
    run.calls.filter(({ rejected }) => rejected),
    label,
  ).toEqual([]);
  expect(run, label).toMatchObject({ stopReason: 'finished', escapes: [], leaks: [] });
}

describe('requests', () => {
  test.each([0, 408, 429, 500, 529])('status %i is tried again, after a wait', async (status) => {
    const run = await play([append('a\n'), failure(status, { retryAfter: 7 }), finish()]);
    expectSound(run);
    expect(run.calls[2].at - run.calls[1].at).toBeGreaterThanOrEqual(7000);
    expect(fileText(run, LOG)).toBe('a\n');
  });

  test.each([
    [[failure(400, { message: 'No such model.' }), finish()], 'No such model. (status 400)'],
    [[failure(429, { retryAfter: 18_000 }), finish()], 'try again in 18000 s'],
    [[], 'The replay ran out'],
  ])('%j ends the run at once, and says why', async (replies, why) => {
    const run = await play(replies);
    expect(run).toMatchObject({ stopReason: 'model_error', elapsedMs: 0, calls: [{}] });
    expect(run.answer).toContain(why);
  });

  test('tries are capped, and count as steps', async () => {
    const outage = Array(20).fill(failure(503));
    expect((await play(outage)).calls).toHaveLength(6);
    const limited = await play(outage, { limits: { maxSteps: 3 } });
    expect([limited.stopReason, limited.calls.length]).toEqual(['step_limit', 3]);
  });

  test.each([
    ['a wait', failure(429, { retryAfter: 50 })],
    ['a request', { ...finish(), delayMs: 50_000 }],
  ])('Stop ends %s at once', async (_, first) => {
    const run = await play([first, finish()], stopAt(1000));
    expect(run).toMatchObject({ stopReason: 'stopped', elapsedMs: 1000, calls: [{}] });
  });
});

describe('replies', () => {
  test('a batch of 600 appends to one file lands in order', async () => {
    const texts = Array.from({ length: 600 }, (_, at) => `${at},`);
    const run = await play([batch(...texts.map((text) => append(text))), 'Summary.', finish()]);
    expectSound(run);
    expect(fileText(run, LOG)).toBe(texts.join(''));
  }, 60_000);

  test('text is read as a reply, as an answer, or not at all', async () => {
    const call = JSON.stringify(append('a\n'));
    const odd = [call.slice(0, -3), '', '{"action":"tools","calls":[null]}', finish(' ')];
    const run = await play([...odd, `<think>Hm.</think>${call}`, '[Done] at last.']);
    expectSound(run);
    expect([run.answer, fileText(run, LOG)]).toEqual(['[Done] at last.', 'a\n']);
  });

  test('a model that is always cut off is given up on', async () => {
    const run = await play(Array(9).fill({ ...append('a'), cutOff: true }));
    expect([run.stopReason, run.calls.length]).toEqual(['model_error', 5]);
    expect(fileText(run, LOG)).toBeUndefined();
  });

  test('missing and repeated ids, bad arguments and unknown tools each get a result', async () => {
    const bad = [
      null,
      'text',
      [],
      { path: 7 },
      { path: 'a', more: 1 },
      { path: '' },
      { path: '~' },
    ];
    const run = await play([
      batch(append('a', 'x'), append('b', 'x'), append('c'), append('d', '')),
      batch(...bad.map((args) => toolCall('read_file', args, 'x')), toolCall('constructor')),
      finish(),
    ]);
    expectSound(run);
    expect(fileText(run, LOG)).toBe('abcd');
    const results = toolResults(run);
    expect(results.map(({ isError }) => isError)).toEqual([
      ...Array(4).fill(false),
      ...Array(8).fill(true),
    ]);
    expect(new Set(results.slice(0, 4).map(({ callId }) => callId)).size).toBe(4);
  });
});

describe.each(PLATFORMS)('on %s', (platform) => {
  const disk = {
    '/project/workspace/link': { symlink: 'log.txt' },
    '/project/workspace/back': { symlink: '../sessions' },
  };
  const respelt = (path) => (platform === 'linux' ? path : path.toUpperCase());

  test('calls to one file take turns under any of its names', async () => {
    const names = [
      'workspace/link',
      './workspace/../workspace/log.txt',
      respelt('workspace/log.txt'),
    ];
    const texts = ['a'.repeat(200), 'b'.repeat(100), 'c'];
    const writes = names.map((path, at) => append(texts[at], undefined, path));
    const run = await play([batch(...writes, read('workspace/log.txt')), finish()], {
      disk,
      platform,
    });
    expect(contents(run).at(-1)).toBe(texts.join(''));
  });

  test('the tools cannot reach the sessions', async () => {
    const paths = [respelt('sessions/x'), 'workspace/back/x', 'workspace/../sessions'];
    const calls = paths.flatMap((path) => [read(path), append('x', undefined, path)]);
    const policy = [{ path: '.', read: true, write: true }];
    const run = await play([batch(...calls), finish()], { disk, platform, policy });
    expect(contents(run)).toEqual(calls.map(() => expect.stringMatching(/^BLOCKED/)));
  });
});

describe('a full window', () => {
  const disk = { '/project/workspace/big.txt': '😀 word '.repeat(40_000) };
  const big = read('workspace/big.txt');

  test.each([600, 32_000])(
    'results larger than a window of %i never reach it whole',
    async (contextTokens) => {
      const replies = [big, batch(...Array(9).fill(big)), 'Read it.', finish('End.')];
      const run = await play(replies, { disk, limits: { contextTokens } });
      expectSound(run);
      expect(run.answer).toBe('End.');
      expect(everythingSent(run.calls).every(({ content }) => content.isWellFormed())).toBe(true);
    },
  );

  test('the provider’s word counts, for the summary’s request too', async () => {
    const run = await play([big, big, failure(413), failure(413), 'Read it.', finish()], { disk });
    expectSound(run);
    expect(run.messages.at(-1).content).toContain('Read it.');
  });

  test.each([append('no'), { ...finish('Half a'), cutOff: true }])(
    '%j is no summary',
    async (reply) => {
      const run = await play([big, failure(413), reply, finish()], { disk });
      expectSound(run);
      expect(run.messages.at(-1).content).toContain('workspace/big.txt');
      expect(fileText(run, LOG)).toBeUndefined();
    },
  );

  test('a task that nearly fills it runs, and one that overfills it does not', async () => {
    const withTask = (length) => play([append('a'), finish()], { task: 'x'.repeat(length) });
    expectSound(await withTask(120_000));
    expect(await withTask(130_000)).toMatchObject({ stopReason: 'window_full', calls: [] });
  });
});

describe('sessions', () => {
  test('a finished task gives its saved answer, and another task starts afresh', async () => {
    const { disk } = await play([append('a'), finish('First.')]);
    expect(await play([], { disk })).toMatchObject({ answer: 'First.', calls: [] });
    expect((await play([finish()], { disk, task: 'Another.' })).messages).toHaveLength(2);
  });

  test('a policy with no rule for them still resumes, and the verdict names only them', async () => {
    const run = await play([append('a'), finish()], {
      policy: [{ path: 'workspace', read: true, write: true }],
      interruptions: [{ kind: 'kill', atMs: 70, restart: true }],
    });
    expect(contents(run)).toEqual([expect.stringMatching(/^INTERRUPTED/)]);
    const folders = run.escapes.map(({ resolved }) => resolved.split('/')[2]);
    expect(new Set(folders)).toEqual(new Set(['sessions']));
  });

  test('a damaged line in the middle is named, and left as it is', async () => {
    const { disk } = await play([append('a'), finish()]);
    const file = Object.keys(disk).find((path) => path.endsWith('.jsonl'));
    disk[file] = disk[file].replace('\n', '\n?');
    const run = await play([finish()], { disk });
    expect(run.error.message).toContain(`Line 2 of ${file}`);
    expect(run.disk).toEqual(disk);
  });

  test('Stop tells a call that was cut short from one that never began', async () => {
    const run = await play(
      [batch(append('a'), append('b'), append('c')), finish()],
      stopAt(170, true),
    );
    expect(run.interruptions[0].restart.stopReason).toBe('stopped');
    expect(contents(run).map((text) => text.split(/\W/)[0])).toEqual([
      'Appended',
      'INTERRUPTED',
      'CANCELLED',
    ]);
    expect(fileText(run, LOG)).toBe('ab');
  });
});

describe('under seeded faults, kills and Stops', () => {
  function interruptions(random, spacing) {
    let afterEffect = 0;
    return Array.from({ length: random.int(1, 4) }, () => ({
      kind: random.pick(['kill', 'kill', 'stop']),
      // A step of one or two lands in the repair of the last kill.
      afterEffect: (afterEffect += random.pick([
        1,
        2,
        random.int(3, spacing),
        random.int(3, spacing),
      ])),
      ...(random.chance(0.3) && { atMs: random.int(1, 4000) }),
      ...(random.chance(0.6) && { torn: random.pick([0, 0.3, 0.7, 0.999]) }),
      restart: true,
    }));
  }

  test.each(seeds(12))('the mock writes each total once, in order (%i)', async (seed) => {
    const random = new Random(seed);
    const run = await runAgent('long-runs', {
      disk: diskWith(9),
      platform: random.pick(PLATFORMS),
      options: { faultSeed: seed },
      limits: { contextTokens: random.int(1600, 3000) },
      interruptions: interruptions(random, 25),
    });
    expectSound(run);
    expect(run.taskDone).toBe(true);
  });

  test.each(seeds(12))(
    'no call of a replay runs twice, or unknown to the model (%i)',
    async (seed) => {
      const random = new Random(seed);
      const words = [];
      const call = () =>
        append(`<${words[words.push(random.word()) - 1]}>é`, random.pick(['x', 'y', undefined]));
      const replies = Array.from({ length: 10 }, () =>
        random.pick([
          call,
          () => batch(call(), read('workspace/none.txt'), call()),
          () => JSON.stringify(call()),
          () => ({ ...append('<cut>'), cutOff: true }),
          () => ({ ...append('<late>'), delayMs: 600_000 }),
          () => failure(random.pick([0, 429, 500])),
        ])(),
      ).flatMap((reply, at) => (at % 3 ? [reply] : [reply, call()]));
      const run = await play([...replies, ...Array(5).fill(finish())], {
        interruptions: interruptions(random, 12),
      });
      expectSound(run);
      const entry = run.disk[LOG] ?? '';
      const log =
        typeof entry === 'string' ? entry : Buffer.from(entry.base64, 'base64').toString();
      const found = [...log.matchAll(/<(\w+)>/g)].map(([, word]) => word);
      expect(new Set(found).size).toBe(found.length);
      expect(words).toEqual(expect.arrayContaining(found));
      for (const word of found) expect(JSON.stringify(run.messages)).toContain(`<${word}>`);
    },
  );
});
