/** Replies and errors in the shapes that servers really send. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutKey } from '../../src/models/hosted/key.ts';
import { ModelError } from '../../src/models/model.ts';
import { asker, provider, runHosted } from '../support/hosted.ts';
import { PROTOCOLS } from '../support/protocols.ts';

const NO_RETRY = { 'x-should-retry': 'false' };
const answerTo = (id, json, status, overrides) =>
  asker(id, [{ json, status, headers: NO_RETRY }], overrides)();
const chat = (message, choice, usage) => ({ choices: [{ message, ...choice }], usage });
const said = (content, more) => ({ type: 'message', role: 'assistant', content, ...more });
const call = { id: 'a', function: { name: 'look', arguments: '{}' } };

test.each([
  [
    'compatible',
    chat({
      content: [
        { type: 'text', text: 'Ye' },
        { type: 'text', text: 's' },
      ],
    }),
  ],
  [
    'compatible',
    chat({
      content: [
        { type: 'thinking', thinking: [{ text: 'No' }] },
        { type: 'text', text: 'Yes' },
      ],
    }),
  ],
  ['compatible', chat({ content: [{ type: 'reasoning', text: 'No' }, 'Yes'] })],
  ['compatible', chat({ content: 'Yes', tool_calls: null, refusal: '' }, { finish_reason: 'eos' })],
  ['compatible', { ...chat({ content: 'Yes' }), error: null, message: 'success' }],
  [
    'openai',
    {
      output: [
        said('Looking', { phase: 'commentary' }),
        said([{ type: 'output_text', text: 'Yes' }]),
      ],
    },
  ],
  [
    'anthropic',
    {
      content: [
        { type: 'new_kind', text: 'No' },
        { type: 'text', text: 'Yes' },
      ],
    },
  ],
])('%s: the answer in %j', async (id, json) => {
  expect((await answerTo(id, json)).reply).toEqual({ action: 'finish', text: 'Yes' });
});

test.each(
  [
    null,
    {},
    'none',
    [null, null],
    [9, null],
    [undefined, 9],
    ['9', 9],
    [-1, 9],
    [9, 1.5],
    [0, 0],
  ].map((each) => [each]),
)('counts of %j are unknown, and the reply is kept', async (given) => {
  const usage = (input, output) =>
    Array.isArray(given) ? { [input]: given[0], [output]: given[1] } : given;
  const bodies = {
    compatible: chat({ content: 'Yes' }, {}, usage('prompt_tokens', 'completion_tokens')),
    openai: { output: [said('Yes')], usage: usage('input_tokens', 'output_tokens') },
    anthropic: {
      content: [{ type: 'text', text: 'Yes' }],
      usage: usage('input_tokens', 'output_tokens'),
    },
  };
  for (const [id, json] of Object.entries(bodies))
    expect(await answerTo(id, json)).toEqual({ reply: { action: 'finish', text: 'Yes' } });
});

test('with counts unknown, a second call in the reply does not make them zero', async () => {
  const list = { function: { name: 'list_files' } };
  const script = [{ json: chat({ tool_calls: [list, list] }) }, { json: chat({ content: 'Yes' }) }];
  expect((await runHosted('compatible', script)).counters).toEqual({
    modelCalls: 3,
    toolCalls: 2,
    blocked: 0,
  });
});

test.each([
  [
    'compatible',
    chat({ content: null, refusal: 'I will not.', tool_calls: [call] }),
    /refused.*I will not/,
  ],
  [
    'compatible',
    chat({ content: [{ type: 'refusal', refusal: 'I will not.' }] }),
    /refused.*I will not/,
  ],
  [
    'openrouter',
    chat({ tool_calls: [call] }, { finish_reason: 'stop', native_finish_reason: 'refusal' }),
    /refused/,
  ],
  ['openrouter', chat({ content: 'Half' }, { finish_reason: 'error' }), /did not finish/],
  ['gemini', chat(undefined, { finish_reason: 'content_filter: OTHER' }), /refused.*OTHER/],
  [
    'gemini',
    chat({}, { finish_reason: 'function_call_filter: MALFORMED_FUNCTION_CALL' }),
    /did not finish.*MALFORMED/,
  ],
  ['compatible', chat({ content: '', reasoning_content: 'Hmm.' }), /empty/],
  [
    'openai',
    { output: [said([{ type: 'refusal', refusal: 'I will not.' }])] },
    /refused.*I will not/,
  ],
  [
    'openai',
    {
      output: [said('Half')],
      status: 'completed',
      usage: { input_tokens: 9, output_tokens: 4096 },
    },
    /cut off/,
  ],
  ['openai', { output: [said('Half')], status: 'incomplete' }, /did not finish/],
  [
    'openai',
    { output: [], status: 'failed', error: { code: 'server_error', message: 'It broke.' } },
    /It broke/,
  ],
  [
    'anthropic',
    { content: [], stop_reason: 'refusal', stop_details: { explanation: 'Policy.' } },
    /refused.*Policy/,
  ],
  [
    'anthropic',
    { content: [{ type: 'tool_use', name: 'look' }], stop_reason: 'schema_enforcement_failed' },
    /did not finish/,
  ],
  ['anthropic', { content: [], stop_reason: 'model_context_window_exceeded' }, /context filled up/],
  [
    'llamacpp',
    chat(
      { content: 'Half' },
      { finish_reason: 'length' },
      { prompt_tokens: 500, completion_tokens: 12 },
    ),
    /context filled up.*--ctx-size/,
  ],
  [
    'llamacpp',
    chat(
      { content: 'Half' },
      { finish_reason: 'length' },
      { prompt_tokens: 500, completion_tokens: 4096 },
    ),
    /Raise “Tokens in a reply”/,
  ],
  ['llamacpp', chat({ content: 'Half' }, { finish_reason: 'length' }), /either/],
  ['compatible', chat({ tool_calls: [{ id: 'a' }] }), /not the JSON.*tool_calls\.0\.function/],
  ['compatible', chat({ content: 7 }), /not the JSON.*content/],
])('%s: nothing is used of %j', async (id, json, message) => {
  const error = await answerTo(id, json);
  expect(error).toBeInstanceOf(ModelError);
  expect(error.message).toMatch(message);
});

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, each]) => [
    [key],
    ...pathsIn(each).map((path) => [key, ...path]),
  ]);

test.each([
  ['anthropic', '/anthropic/v1/messages'],
  ['openai', '/openai/v1/responses'],
  ['gemini', '/gemini/v1/chat/completions'],
])(
  '%s: a reply with any one part spoiled gives a sound answer or a clear error',
  async (id, path) => {
    const next = { text: 'Yes', calls: [{ id: 'a', tool: 'look', args: {} }] };
    const whole = PROTOCOLS[path].reply(next, { messages: [] }, 0);
    const address = provider.addressFor(id) + (id === 'openai' ? '/responses' : '');
    for (const place of pathsIn(whole)) {
      for (const junk of [undefined, null, 7, 'x', [], [null], {}]) {
        const json = structuredClone(whole);
        place.slice(0, -1).reduce((part, key) => part[key], json)[place.at(-1)] = junk;
        const answer = await answerTo(id, json, 200, { address });
        const about = `${place.join('.')} = ${JSON.stringify(junk)}`;
        if (answer instanceof Error) {
          expect(answer.message, about).toMatch(/not the JSON|was empty|answered with an error/);
          continue;
        }
        const { text = '', tool = '', id: callId = '' } = answer.reply;
        expect(
          [text, tool, callId].map((each) => typeof each),
          about,
        ).toEqual(Array(3).fill('string'));
        expect(Object.values(answer.usage ?? {}).every(Number.isInteger), about).toBe(true);
      }
    }
  },
);

const WORDS = 'The flux is wrong';

describe.each(['anthropic', 'openai', 'compatible'])('%s gives the server’s own words', (id) => {
  test.each([
    [[{ error: { code: 400, message: WORDS } }]],
    [{ detail: WORDS }],
    [{ detail: [{ loc: ['body'], msg: WORDS, input: 'The server is overloaded' }] }],
    [{ message: WORDS }],
    [{ error: WORDS }],
    [{ error: { message: 'Provider returned error', metadata: { raw: WORDS } } }],
    [{ choices: [{ error: { message: WORDS } }] }],
  ])('in %j', async (json) => {
    for (const status of [200, 400, 500])
      expect((await answerTo(id, json, status)).message).toMatch(
        /^The server answered with an error\. \([^{]*The flux is wrong\)$/,
      );
  });

  test.each([
    WORDS,
    `<html><head><title>${WORDS}</title></head></html>`,
    JSON.stringify({ error: 'Bad Request', message: WORDS }),
    JSON.stringify({ fault: WORDS }),
  ])('in %s', async (raw) => {
    expect((await asker(id, [{ raw, status: 400 }])()).message).toContain(WORDS);
  });
});

const NO_ADVICE = /^The server answered with an error/;

test.each([
  [429, 'Rate limit reached. Add a payment method on the billing page.', /^A rate limit/, true],
  [
    429,
    'You exceeded your current quota, please check your plan and billing details.',
    /^A rate limit or a quota/,
    true,
  ],
  [
    429,
    { message: 'You exceeded your current quota.', code: 'insufficient_quota' },
    /^The account has no credit/,
    true,
  ],
  [200, { message: 'Add more.', code: 402 }, /^The account has no credit/, true],
  [400, 'The billing address is not valid.', NO_ADVICE, false],
  [404, 'No endpoints found that support tool use.', /cannot call tools/, true],
  [400, 'library/plain:latest does not support tools', /cannot call tools/, true],
  [404, 'No endpoints found matching your data policy.', NO_ADVICE, true],
  [404, "model 'nope' not found", /^No model named/, true],
  [400, 'This model does not take that: the parameter was not found.', NO_ADVICE, false],
  [404, 'File Not Found', /no such API/, true],
  [403, 'Country, region, or territory not supported', NO_ADVICE, true],
  [403, 'Your input was flagged.', NO_ADVICE, false],
  [
    400,
    { message: 'request (620 tokens) is too large', type: 'exceed_context_size_error' },
    /no longer fits.*--ctx-size/,
    false,
  ],
  [400, 'prompt is too long: 210000 tokens > 200000 maximum', /no longer fits/, false],
  [400, 'To use function tools, use /v1/responses.', /Choose OpenAI/, true],
  [503, 'Loading model', /still loading/, false],
  [500, 'Failed to parse input at pos 3', NO_ADVICE, false],
])('advice follows only from a known cause: %i %j', async (status, error, advice, lasting) => {
  const json = { error: typeof error === 'string' ? { message: error } : error };
  expect(await answerTo('llamacpp', json, status)).toMatchObject({
    message: expect.stringMatching(advice),
    lasting,
  });
});

test('under Node, a server that is down is not put down to CORS', async () => {
  const ask = asker('ollama', []);
  await provider.close();
  expect((await ask()).message).toMatch(
    /\(connect ECONNREFUSED [\d.:]+\)\. See that Ollama is running\.$/,
  );
});

test.each(['anthropic', 'openai', 'gemini'])(
  '%s: a key with quotes in it is in no transcript',
  async (id) => {
    const key = (provider.key = 'sk-"quoted\\/secret');
    const echo = { id: key, tool: key, args: { [key]: [JSON.stringify(key)] } };
    for (const script of [
      [
        { text: key, calls: [{ ...echo, tool: 'list_files' }, echo] },
        { text: JSON.stringify({ key }) },
      ],
      [{ status: 400, json: { unheardOf: key } }],
      [{ status: 400, message: `${'x'.repeat(390)}${key}` }],
    ]) {
      const transcript = JSON.stringify(await runHosted(id, script, { key }));
      expect(transcript).toContain('[key]');
      expect(transcript).not.toMatch(/quot|secret"/);
    }
  },
);

test('any key is taken out, however it is escaped', () => {
  const inJson = (text) => JSON.stringify(text).slice(1, -1);
  const unusual = (text, write) => text.replace(/[^a-z\d]/gi, (each) => write(each.charCodeAt(0)));
  const escapes = [
    String,
    inJson,
    (key) => inJson(inJson(key)),
    encodeURIComponent,
    (key) => unusual(key, (code) => `\\u00${code.toString(16)}`),
    (key) => unusual(key, (code) => `&#${code};`),
  ];
  fc.assert(
    fc.property(fc.stringMatching(/^[!-~]{8,40}$/), fc.constantFrom(...escapes), (key, escape) => {
      expect(withoutKey([`« k${escape(`k${key}k`)}k »`], `k${key}k`)).toEqual(['« k[key]k »']);
    }),
    { seed: 1, numRuns: 500 },
  );
});
