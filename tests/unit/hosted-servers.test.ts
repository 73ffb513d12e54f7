/** What is particular to one provider, and the test of a connection. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tryConnection } from '../../src/models/hosted/try-connection.ts';
import { asker, connectionTo, exchange, provider, TOOLS, user } from '../support/hosted.ts';
import { MODEL } from '../support/provider.ts';

const look = (more) => ({ calls: [{ id: 'a', tool: 'look', args: {} }], ...more });
const paths = () => provider.requests.map(({ path }) => path);
const tried = (...connection) =>
  tryConnection(connectionTo(...connection), new AbortController().signal);

const EDITS = {
  nothing: () => {},
  clear: ({ messages }, at) => {
    const results = messages.filter(({ role }) => role === 'tool');
    results[at % results.length].content = '[cleared]';
  },
  restore: ({ messages }) => {
    for (const message of messages) if (message.role === 'tool') message.content = 'Seen.';
  },
  dropOldest: ({ messages }) => messages[2]?.role === 'tool' && messages.splice(1, 2),
  reword: ({ messages }, at) => (messages[0].content = `Task ${at}`),
  instruct: ({ messages }, at) => messages.push({ role: 'system', content: `Rule ${at}` }),
  addTool: ({ tools }) => tools.push({ name: `tool${tools.length}`, description: 'More.' }),
};

// The provider rejects thinking that is stale, and also the loss of any that is not.
test.each(['anthropic', 'openrouter', 'openai', 'gemini'])(
  '%s takes a history after any edits',
  async (id) => {
    const edits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(5)), {
      minLength: 6,
    });
    await fc.assert(
      fc.asyncProperty(edits, async (steps) => {
        const ask = asker(id, [look()]);
        const state = { messages: [user('Task')], tools: [...TOOLS] };
        for (const [edit, at] of steps) {
          const answer = await ask(state.messages, state.tools);
          expect(answer).toMatchObject({ reply: { tool: 'look' } });
          state.messages.push(...exchange(answer, 'Seen.'));
          EDITS[edit](state, at);
        }
      }),
      { seed: 1, numRuns: 25 },
    );
  },
);

test('Claude keeps the thinking from before a change, and from after it', async () => {
  const ask = asker('anthropic', [look()]);
  const messages = [user('Task')];
  for (let turn = 1; turn <= 5; turn++) {
    messages.push(...exchange(await ask(messages), 'Seen.'));
    if (turn === 3) messages[2].content = '[cleared]';
  }
  const replies = provider.requests.at(-1).body.messages.filter(({ role }) => role === 'assistant');
  expect(replies.map(({ content }) => content[0].type)).toEqual([
    'thinking',
    'tool_use',
    'tool_use',
    'thinking',
  ]);
});

test('a schema straight from zod suits Gemini', async () => {
  const tools = [{ ...TOOLS[0], parameters: { $schema: 'any', type: 'object' } }];
  expect((await asker('gemini', [{ text: 'Yes' }])(undefined, tools)).reply.text).toBe('Yes');
});

describe('the OpenAI preset', () => {
  test('uses Responses, and has nothing stored', async () => {
    await asker('openai', [{ text: 'Yes' }])();
    expect(provider.requests).toMatchObject([
      { path: '/openai/v1/responses', body: { store: false } },
    ]);
  });

  test('asks for no reasoning from a model that has none', async () => {
    const model = (provider.model = 'gpt-4.1');
    expect((await asker('openai', [{ text: 'Yes' }], { model })()).reply.text).toBe('Yes');
  });

  test.each(['', '/', '/chat/completions'])(
    'works at a gateway with only Chat Completions: /v1%s',
    async (end) => {
      const ask = asker('openai', [look(), { text: 'Yes' }], {
        address: provider.addressFor('compatible') + end,
      });
      expect((await ask([user('Hi'), ...exchange(await ask(), 'Seen.')])).reply.text).toBe('Yes');
      expect(paths()).toEqual(Array(2).fill('/compatible/v1/chat/completions'));
    },
  );

  test.each([{ status: 400, message: 'include is not supported' }, { status: 403 }])(
    'works at a gateway that answers Responses with %j, and asks it only once',
    async (failure) => {
      const ask = asker('openai', [failure, { text: 'Yes' }]);
      for (const text of ['One', 'Two']) expect((await ask([user(text)], [])).reply).toBe('Yes');
      expect(paths().map((path) => path.split('/').at(-1))).toEqual([
        'responses',
        'completions',
        'completions',
      ]);
    },
  );
});

describe('llama.cpp', () => {
  test.each([true, false])(
    'with a template whose support for tools is %s',
    async (supports_tools) => {
      provider.about['/llamacpp/props'] = { chat_template_caps: { supports_tools } };
      const ask = asker('llamacpp', [{ text: 'Yes' }]);
      const { reply, message } = await ask();
      expect(reply?.text ?? message).toMatch(
        supports_tools ? /^Yes$/ : /dropped them.*--chat-template-file/,
      );
      expect((await ask(undefined, [])).reply).toBe('Yes');
    },
  );
});

describe('Ollama', () => {
  const withContext = (context_length) =>
    (provider.about['/ollama/api/ps'] = {
      models: [
        { name: 'other', context_length: 512 },
        { name: `${MODEL}:latest`, context_length },
      ],
    });

  test.each([
    ['it fits', 4096, 500, 3600, false],
    ['the oldest messages are dropped', 4096, 1500, 1700, true],
    ['only the task is dropped', 4096, 1000, 4080, true],
    ['one message is cut', 4096, 9000, 4096, true],
    ['the count falls, with room to spare', 64_000, 1500, 1700, false],
    ['messages are dropped, and the size is not told', undefined, 1500, 1700, true],
    ['it fits, and the size is not told', undefined, 9000, 12_500, false],
  ])('a result is added, and %s', async (_, size, words, counted, overflowed) => {
    if (size) withContext(size);
    const ask = asker('ollama', [look({ counted: 3000 }), { text: 'Yes', counted }]);
    const { reply, message } = await ask([
      user('Hi'),
      ...exchange(await ask(), 'word '.repeat(words)),
    ]);
    expect(reply?.text ?? message).toMatch(
      overflowed ? /drops the oldest.*OLLAMA_CONTEXT_LENGTH/ : /^Yes$/,
    );
  });

  test('a harness that shortens the conversation itself is not taken for it', async () => {
    withContext(4096);
    const ask = asker('ollama', [
      { text: 'Yes', counted: 3000 },
      { text: 'Yes', counted: 50 },
    ]);
    await ask([user('word '.repeat(2900))]);
    expect((await ask([user('A summary.')])).reply.text).toBe('Yes');
  });

  test.each([
    [4096, [expect.stringMatching(/4,096 tokens.*OLLAMA_CONTEXT_LENGTH/)]],
    [64_000, []],
  ])('the test of a connection, with a context of %i', async (size, warnings) => {
    withContext(size);
    expect((await tried('ollama', [look(), { text: 'ready' }])).warnings).toEqual(warnings);
  });
});

describe('the test of a connection', () => {
  test.each(['anthropic', 'openai', 'gemini'])('%s: a call goes there and back', async (id) => {
    expect(await tried(id, [look(), { text: 'ready' }])).toEqual({
      summary: 'Connected. The model called a tool, then said: ready',
      warnings: [],
    });
    expect(provider.requests).toHaveLength(2);
  });

  test('fails where only plain text would pass', async () => {
    const address = provider.addressFor('openai');
    await expect(tried('compatible', [{ text: 'ready' }], { address })).rejects.toThrow(
      /Choose OpenAI/,
    );
    expect(provider.refusals.splice(0)).toHaveLength(1);
  });

  test.each([
    [{ text: 'ready' }, /did not call/],
    [look(), /kept calling/],
  ])('warns of a model that only ever replies %j', async (reply, warning) => {
    expect((await tried('compatible', [reply])).warnings).toEqual([expect.stringMatching(warning)]);
  });
});
