/** With `raw`, a hosted model's errors, batches and cut-off replies are the harness's to handle. */
import { describe, expect, test, vi } from 'vitest';
import { ModelError, ProviderError } from '../../src/models/model.ts';
import { provider, rawAsker, runHosted, user } from '../support/hosted.ts';
import { KEY } from '../support/provider.ts';

const look = (id) => ({ id, tool: 'look', args: { at: id } });
const errorIn = ({ reply }) => new ProviderError(reply);

describe.each(['anthropic', 'openai', 'gemini'])('%s', (id) => {
  test.each([408, 429, 500, 503, 529])('a %i comes as data, after one request', async (status) => {
    const { reply } = await rawAsker(id, [{ status, message: `Not now, ${KEY}` }])();
    const message = expect.stringContaining('Not now, [key]');
    expect(reply).toStrictEqual({ action: 'error', status, message });
    expect(provider.requests).toHaveLength(1);
  });

  test.each([
    [{ 'retry-after': '7' }, 7],
    [{ 'retry-after': '0' }, 0],
    [{ 'retry-after': '18000' }, 18_000],
    [{ 'retry-after': '2', 'retry-after-ms': '1500' }, 1.5],
    [{ 'retry-after': '2', 'retry-after-ms': 'soon' }, 2],
    [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, 0],
    [{ 'retry-after': '-3' }, 0],
    [{ 'retry-after': 'soon' }, undefined],
  ])('%j is a wait of %s', async (headers, seconds) => {
    expect((await rawAsker(id, [{ status: 429, headers }])()).reply.retryAfter).toBe(seconds);
  });

  test('a date to come is the seconds until then', async () => {
    const headers = { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() };
    const { reply } = await rawAsker(id, [{ status: 503, headers }])();
    expect(reply.retryAfter).toBeCloseTo(3600, -2);
  });

  test('a connection that breaks, or is refused, is status 0', async () => {
    const ask = rawAsker(id, [{ drop: true }]);
    expect((await ask()).reply.status).toBe(0);
    await provider.close();
    expect((await ask()).reply.status).toBe(0);
  });

  test.each([
    [{ code: 502, message: 'Bad gateway' }, 502],
    [{ type: 'overloaded_error', message: 'Overloaded' }, 529],
    [{ code: 'rate_limit_exceeded', message: 'Slow down.' }, 429],
    [{ code: 'invalid_prompt', message: 'No.' }, 400],
    [{ code: 'server_error', message: 'It broke.' }, 500],
  ])('%j inside a 200 is a %i', async (error, status) => {
    const { reply } = await rawAsker(id, [{ json: { error }, headers: { 'retry-after': '3' } }])();
    expect(reply).toMatchObject({ status, retryAfter: 3 });
    expect(reply.message).toContain(error.message);
  });

  test('a batch comes whole', async () => {
    const calls = [look('a'), look('b')];
    const { reply } = await rawAsker(id, [{ text: 'Both.', calls }])();
    expect(reply).toEqual({ action: 'tools', calls, text: 'Both.' });
  });

  test('a reply that was cut off is marked, with tools on offer or without', async () => {
    const half = { text: 'Half', cutOff: true };
    const ask = rawAsker(id, [{ calls: [look('a')], cutOff: true }, { cutOff: true }, half]);
    expect((await ask()).reply).toEqual({ action: 'tool', ...look('a'), cutOff: true });
    expect((await ask()).reply).toEqual({ action: 'finish', text: '', cutOff: true });
    expect((await ask(undefined, [])).reply).toEqual({ action: 'finish', ...half });
  });

  test('the long-runs agent gets through an error, a cut-off, a kill and a full window', async () => {
    const path = 'workspace/ledger.txt';
    const append = (text) => ({ id: 'a', tool: 'append_file', args: { path, text } });
    const read = { id: 'b', tool: 'read_file', args: { path: 'workspace/reports/alder.txt' } };
    const script = [
      { status: 529 },
      { calls: [append('o')], cutOff: true },
      { calls: [read, append('one')] },
      { calls: [append('two')] },
      { status: 400, message: 'prompt is too long: 9 tokens > 8 maximum' },
      { text: 'A summary.' },
      { text: 'Done.' },
    ];
    const changes = { interruptions: [{ kind: 'kill', afterEffect: 5, restart: true }] };
    const run = await runHosted(id, script, { agent: 'long-runs', changes });
    expect([run.answer, run.disk[`/project/${path}`]]).toEqual(['Done.', 'onetwo']);
    expect(run.events.map(({ event }) => event)).toEqual(
      expect.arrayContaining(['retry', 'resumed', 'compacted']),
    );
  });

  test('the signal closes the connection', async () => {
    const stop = new AbortController();
    const hang = () => (setTimeout(() => stop.abort()), { hang: true });
    const ask = rawAsker(id, [hang]);
    expect(await ask(undefined, undefined, { signal: stop.signal })).toBeInstanceOf(ModelError);
    await vi.waitFor(() => expect(provider.aborted).toBe(1), 5000);
    expect(provider.requests).toHaveLength(1);
  });

  test('a refused key is marked as lasting, and a refusal has no status to retry on', async () => {
    const wrong = await rawAsker(id, [], { key: 'sk-wrong-0123456789' })();
    expect(wrong).toMatchObject({ lasting: true, reply: { status: id === 'gemini' ? 400 : 401 } });
    expect(wrong.reply.message).toMatch(/^The key was not accepted(?!.*0123456789)/);
    const refusal = await rawAsker(id, [{ calls: [look('a')], refused: true }])();
    expect([refusal.message, refusal.status]).toEqual([
      expect.stringMatching(/refused/),
      undefined,
    ]);
  });

  test.each([
    [{ status: 429 }, { calls: 5, tokens: 2000 }, 5, /cap of 5 calls/],
    [{ status: 504 }, { calls: 5, tokens: 2000 }, 2, /cap of 2,000 tokens/],
    [{ text: 'Half', cutOff: true }, { tokens: 1400 }, 2, /cap of 1,400 tokens/],
  ])('the caps end a harness that asks for ever after %j', async (next, caps, sent, message) => {
    const ask = rawAsker(id, [next], { caps: { ...caps, replyTokens: 100 } });
    let answer;
    do answer = await ask();
    while (answer.reply);
    expect(answer.message).toMatch(message);
    expect(provider.requests).toHaveLength(sent);
  });
});

test('Gemini names its wait in the body', async () => {
  const json = [{ error: { code: 429, message: 'Quota.', details: [{ retryDelay: '34s' }] } }];
  expect((await rawAsker('gemini', [{ status: 429, json }])()).reply.retryAfter).toBe(34);
});

test('a server that stays silent is status 0', async () => {
  const { reply } = await rawAsker('ollama', [{ hang: true }], { caps: { waitSeconds: 1 } })();
  expect([reply.status, reply.message]).toEqual([0, expect.stringContaining('within 1 s')]);
});

test.each([
  [400, 'prompt is too long: 213462 tokens > 200000 maximum', true],
  [400, 'input length and `max_tokens` exceed context limit: 198000 + 4096 > 200000', true],
  [413, 'Request exceeds the maximum size', true],
  [400, 'Your input exceeds the context window of this model.', true],
  [400, { message: 'Input tokens exceed the limit.', code: 'context_length_exceeded' }, true],
  [200, { message: 'Too much.', code: 'context_length_exceeded' }, true],
  [400, "This endpoint's maximum context length is 8192 tokens.", true],
  [400, 'The input token count (1196265) exceeds the maximum number of tokens allowed', true],
  [400, "This model's maximum prompt length is 131072 but the request contains 537812", true],
  [400, 'Please reduce the length of the messages or completion.', true],
  [400, 'Input is too long for requested model.', true],
  [400, 'Your request exceeded model token limit: 262144', true],
  [400, 'tokens to keep from the initial prompt is greater than the context length', true],
  [400, 'the request exceeds the available context size, try increasing it', true],
  [500, 'Context size has been exceeded.', true],
  [429, 'Too many tokens, please wait before trying again.', false],
  [429, 'You would exceed the token limit for this minute.', false],
  [400, 'max_tokens: 99999 > 64000, which is the maximum allowed', false],
  [500, 'context deadline exceeded', false],
])('%i %j: windowFull is %s', async (status, error, windowFull) => {
  const json = { error: typeof error === 'string' ? { message: error } : error };
  expect(errorIn(await rawAsker('compatible', [{ status, json }])()).windowFull).toBe(windowFull);
});

test('a context that a 200 shows to be full is a full window too', async () => {
  provider.about['/ollama/api/ps'] = { models: [{ name: provider.model, context_length: 4096 }] };
  const dropped = await rawAsker('ollama', [{ text: 'Yes', counted: 4090 }])([user('Hi')]);
  const json = { content: [], stop_reason: 'model_context_window_exceeded' };
  const filled = await rawAsker('anthropic', [{ json }])();
  expect([dropped, filled].map(errorIn)).toMatchObject(Array(2).fill({ windowFull: true }));
});

test('the harness and the transcript both get the status and the wait', async () => {
  const harness = `import { askModel } from './host.ts';
    export async function run(task) {
      const error = await askModel([{ role: 'user', content: task }], [], { raw: true }).catch((e) => e);
      return { answer: [error.status, error.retryAfter].join(), stopReason: 'finished' };
    }`;
  const script = [{ status: 429, headers: { 'retry-after': '2' } }];
  expect(
    await runHosted('anthropic', script, { changes: { code: { 'harness.ts': harness } } }),
  ).toMatchObject({ answer: '429,2', calls: [{ status: 429, retryAfter: 2 }] });
});
