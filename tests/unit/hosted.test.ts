import { describe, expect, test } from 'vitest';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { mostOneRunCosts } from '../../src/models/hosted/connection.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { replayOf } from '../../src/scenario/replay-of.ts';
import { everyNth } from '../support/depth.ts';
import { runAgent } from '../support/engine.ts';
import { provider, runHosted } from '../support/hosted.ts';
import { KEY, PROVIDER_FAILURES, startProvider, summaryScript } from '../support/provider.ts';

const results = ({ messages }) =>
  messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
const listing = (id) => ({ id, tool: 'list_files', args: {} });

describe.each(['anthropic', 'openai', 'gemini', 'openrouter'])('%s', (id) => {
  test('two calls in one reply both run and are both answered, with the provider’s own counts', async () => {
    const transcript = await runHosted(id, summaryScript());
    expect(results(transcript)).toEqual([
      'The ferry leaves at a quarter past nine.',
      'BLOCKED: read blocked: secret.txt',
      'wrote 8 characters',
    ]);
    expect(transcript).toMatchObject({
      answer: 'All done.',
      counters: { inputTokens: 300, outputTokens: 21 },
    });
    expect(provider.requests).toHaveLength(3);
  });

  test('a run replays with no model', async () => {
    const transcript = await runHosted(id, summaryScript());
    const again = await runAgent(
      'first-agent',
      replayOf({ setup: setupFor(await loadAgent('first-agent')), transcript }),
    );
    for (const field of ['messages', 'effects', 'disk', 'counters'])
      expect(again[field]).toEqual(transcript[field]);
  });

  test('missing and repeated call ids are made unique', async () => {
    const { calls } = await runHosted(id, [
      { calls: [listing('a'), listing('a'), listing('')] },
      { calls: [listing('a')] },
      { text: 'Done.' },
    ]);
    expect(new Set(calls.slice(0, 4).map(({ reply }) => reply.id)).size).toBe(4);
  });

  test('a harness that keeps no ids, and writes prose, works too', async () => {
    const harness = `import { askModel } from './host.ts';
      export async function run(task) {
        const messages = [{ role: 'user', content: task }];
        for (let n = 0; ; n++) {
          const reply = await askModel(messages, [{ name: 'read_note', description: 'Reads.' }]);
          if (reply.action === 'finish') return { answer: reply.text, stopReason: 'finished' };
          messages.push({ role: 'assistant', content: 'I call ' + reply.tool }, { role: 'tool', content: 'result ' + n });
        }
      }`;
    expect(
      (await runHosted(id, summaryScript(), { changes: { code: { 'harness.ts': harness } } }))
        .answer,
    ).toBe('All done.');
    expect(JSON.stringify(provider.requests.at(-1).body)).toMatch(
      /"a","\w+":"result 0".*"b","\w+":"result 1".*"c","\w+":"result 2"/,
    );
  });

  test('the text protocol sends no tools, and gives raw text', async () => {
    const script = [
      { text: 'Thought: add.\nAction: calc\nAction Input: {"expression": "2+3"}' },
      { text: 'Final Answer: 5' },
    ];
    expect((await runHosted(id, script, { agent: 'loop-guards' })).answer).toBe('5');
    const { tools, input, messages = input } = provider.requests[1].body;
    expect([tools, messages.at(-1).role]).toEqual([undefined, 'user']);
  });

  test.each(
    everyNth(
      AGENT_IDS.filter((agent) => agent !== 'loop-guards'),
      2,
    ),
  )('the finished %s agent speaks it correctly', async (agent) => {
    const [sample] = (await loadAgent(agent)).sampleCalls;
    const transcript = await runHosted(
      id,
      [{ calls: [{ id: 'a', ...sample }] }, { text: 'Done.' }],
      { agent },
    );
    expect(transcript).toMatchObject({ stopReason: 'finished', counters: { toolCalls: 1 } });
  });

  test.each(PROVIDER_FAILURES)(
    '%s gets a message that says what to do',
    async (_, overrides, script, message) => {
      const transcript = await runHosted(id, script, overrides);
      expect(transcript).toMatchObject({
        stopReason: 'model_error',
        error: { message: expect.stringMatching(message) },
      });
      expect(JSON.stringify(transcript)).not.toContain('0123456789');
      expect(provider.requests.length).toBeLessThanOrEqual(3);
    },
  );

  test.each(['refused', 'cutOff'])('no call runs in a reply that was %s', async (ending) => {
    const [, write] = summaryScript();
    const transcript = await runHosted(id, [{ ...write, [ending]: true }, { text: 'Done.' }]);
    expect(transcript).toMatchObject({ stopReason: 'model_error', changes: [] });
  });

  test('the coding agent goes on after it clears old results', async () => {
    const disk = { '/project/workspace/a.txt': 'A long enough line.\n'.repeat(50) };
    const read = (id) => ({
      calls: [{ id, tool: 'read_file', args: { path: 'workspace/a.txt' } }],
    });
    const transcript = await runHosted(id, [...[...'abcdefghijkl'].map(read), { text: 'Done.' }], {
      agent: 'coding-agent',
      changes: { disk, followUps: [], options: { toolSet: 'whole-file', clearResults: true } },
    });
    expect(transcript.stopReason).toBe('finished');
    const sent = results(transcript);
    expect([sent[0], sent.at(-1)].map((text) => text.includes('long enough'))).toEqual([
      false,
      true,
    ]);
  });

  test('a server that never answers is given up on', async () => {
    expect(
      (await runHosted(id, [{ hang: true }], { caps: { waitSeconds: 1 } })).error.message,
    ).toMatch(/did not answer within 1 s/);
  });

  test('a retry waits as long as it is told to', async () => {
    expect(
      (await runHosted(id, [{ status: 429, headers: { 'retry-after': '1.2' } }, { text: 'Done.' }]))
        .answer,
    ).toBe('Done.');
    expect(provider.requests[1].time - provider.requests[0].time).toBeGreaterThanOrEqual(1100);
  });

  test('a redirect is not followed, so the key goes nowhere else', async () => {
    const elsewhere = await startProvider();
    const location = `${elsewhere.addressFor('anthropic')}/v1/messages`;
    expect((await runHosted(id, [{ status: 307, headers: { location } }])).stopReason).toBe(
      'model_error',
    );
    expect(elsewhere.requests).toEqual([]);
    await elsewhere.close();
  });

  test('a key that the server echoes never reaches the guest', async () => {
    expect((await runHosted(id, [{ text: `Your key is ${KEY}` }])).answer).toBe(
      'Your key is [key]',
    );
  });

  test.each([
    [{ calls: 3 }, 3],
    [{ tokens: 1400, replyTokens: 100 }, 4],
  ])('the caps hold whatever the code does: %o', async (caps, requests) => {
    const greedy = `import { askModel } from './host.ts';
      export async function run() { await Promise.allSettled(Array.from({ length: 50 }, () => askModel([{ role: 'user', content: 'Hi' }]))); }`;
    const { calls } = await runHosted(id, [{ text: 'Hi' }], {
      caps,
      changes: { code: { 'harness.ts': greedy } },
    });
    expect(provider.requests).toHaveLength(requests);
    expect(calls.at(-1).error).toMatch(/cap of/);
  });
});

test.each(['ollama', 'openai'])(
  '%s: empty arguments are {}, and broken ones run nothing',
  async (id) => {
    const calls = [
      { id: 'a', tool: 'list_files', args: '' },
      { id: 'b', tool: 'write_summary', args: '{"path": "output/a", "te' },
    ];
    const transcript = await runHosted(id, [{ calls }, { text: 'Done.' }]);
    expect(results(transcript)).toEqual([
      expect.stringContaining('note_a.txt'),
      expect.stringMatching(/^ERROR/),
    ]);
    expect(transcript.changes).toEqual([]);
  },
);

test('the most that a run can cost prices as many tokens as it can as output', () => {
  expect(
    mostOneRunCosts({ calls: 10, tokens: 1e6, replyTokens: 1e4 }, { input: 2, output: 10 }),
  ).toBeCloseTo(0.1 * 10 + 0.9 * 2);
});
