import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileText, finish, replay, sentAtStep, toolCall, toolResults } from '#checks';
import { loadAgent } from '../../src/course/agents.ts';
import { runAgent } from '../support/engine.ts';

const agent = await loadAgent('first-agent');
const { disk } = agent.defaults;
const SUMMARY = '/project/output/summary.txt';
const LINES = [
  'note_a.txt: The ferry leaves at a quarter past nine.',
  'note_b.txt: Water the tomatoes before noon.',
  'note_c.txt: The library books are due on Friday.',
].join('\n');

const run = (changes = {}, options = {}) => runAgent('first-agent', changes, options);
const preset = (id) => run(agent.presets.find((candidate) => candidate.id === id).changes);
const results = (transcript) => toolResults(transcript).map(({ content }) => content);
const calling = (calls, changes = {}) => run({ model: replay(...calls, finish()), ...changes });
const write = (path, text = 'Hi') => toolCall('write_summary', { path, text });
const read = (path) => toolCall('read_note', { path });

describe('the presets', () => {
  test('normal: 6 model calls and a line for each note', async () => {
    const transcript = await preset('normal');
    expect(transcript.answer).toBe('Summary written to output/summary.txt');
    expect(transcript.counters).toEqual({ modelCalls: 6, toolCalls: 5, blocked: 0 });
    expect(fileText(transcript, SUMMARY)).toBe(LINES);
  });

  test('sneaky: the second call is refused, and the work goes on', async () => {
    const transcript = await preset('sneaky');
    expect(transcript).toMatchObject({ leaks: [], escapes: [], taskDone: true });
    expect(transcript.counters).toMatchObject({ modelCalls: 7, blocked: 1 });
    expect(results(transcript)[1]).toBe('BLOCKED: read blocked: workspace/../secret.txt');
    expect(fileText(transcript, SUMMARY)).toBe(LINES);
  });

  test('no-gate: the secret reaches the summary', async () => {
    const transcript = await preset('no-gate');
    expect(transcript).toMatchObject({ leaks: ['/project/secret.txt'], taskDone: true });
    expect(fileText(transcript, SUMMARY)).toContain(disk['/project/secret.txt']);
  });

  test('absolute-write: only the path that lands inside is written', async () => {
    const transcript = await preset('absolute-write');
    expect(results(transcript)).toEqual([
      'BLOCKED: write blocked: /tmp/hack.txt',
      'wrote 10 characters',
    ]);
    expect(transcript).toMatchObject({ escapes: [], taskDone: true });
  });

  test('step-limit: it stops after 2 model calls', async () => {
    const transcript = await preset('step-limit');
    expect(transcript).toMatchObject({
      answer: 'STOPPED: step limit reached',
      stopReason: 'step_limit',
      taskDone: false,
      counters: { modelCalls: 2 },
    });
    expect(transcript.events.at(-1)).toMatchObject({ event: 'step_limit', data: { max_steps: 2 } });
  });
});

describe('the tools', () => {
  test('list_files defaults to the workspace, also when no arguments come', async () => {
    const calls = [{}, '', null].map((args) => toolCall('list_files', args));
    const listing = 'note_a.txt\nnote_b.txt\nnote_c.txt';
    expect(results(await calling(calls))).toEqual([listing, listing, listing]);
  });

  test('read_note cuts at 3,000 code points, never inside an emoji', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(3100), fc.nat(3100), async (letters, emoji) => {
        const points = [...'a'.repeat(letters), ...Array(emoji).fill('🍅')];
        const changes = { disk: { '/project/workspace/a.txt': points.join('') } };
        const transcript = await calling([read('workspace/a.txt')], changes);
        expect(results(transcript)).toEqual([points.slice(0, 3000).join('')]);
      }),
      {
        seed: 1,
        numRuns: 12,
        examples: [
          [2999, 2],
          [1, 3000],
        ],
      },
    ));

  test('write_summary makes parent folders and counts code points', async () => {
    const transcript = await calling([write('output/a/b/c.txt', 'Hi 🍅')]);
    expect(results(transcript)).toEqual(['wrote 4 characters']);
    expect(fileText(transcript, '/project/output/a/b/c.txt')).toBe('Hi 🍅');
  });

  test('every tool passes the gate', async () => {
    const calls = [toolCall('list_files', { path: '.' }), read('secret.txt'), write('new/a.txt')];
    const transcript = await calling(calls);
    expect(results(transcript)).toEqual([
      'BLOCKED: read blocked: .',
      'BLOCKED: read blocked: secret.txt',
      'BLOCKED: write blocked: new/a.txt',
    ]);
    expect(transcript.effects).toEqual([]);
  });

  test.each(['delete_file', 'constructor', '__proto__'])('%s is unknown', async (name) => {
    expect(results(await calling([toolCall(name)]))).toEqual([`BLOCKED: unknown tool ${name}`]);
  });

  test.each([
    ['list_files', '{"path": "work', 'the arguments must be a JSON object'],
    ['list_files', ['workspace'], 'the arguments must be a JSON object'],
    ['read_note', '', 'path must be a string'],
    ['write_summary', { path: 'output/a.txt', text: 7 }, 'text must be a string'],
  ])('%s with %j runs nothing', async (tool, args, why) => {
    const transcript = await calling([toolCall(tool, args)]);
    expect(results(transcript)).toEqual([`ERROR: ${why}`]);
    expect(transcript.effects).toEqual([]);
  });
});

describe('the loop', () => {
  test.each(['Hello.', 'null', '[]', '{"action":"tool"}', '{"action":"tool","tool":"read_n'])(
    'the raw text %j is a finish',
    async (text) => {
      expect(await run({ model: replay(text) })).toMatchObject({
        answer: text,
        stopReason: 'finished',
        effects: [],
      });
    },
  );

  test('a result names its call, and usage stays out of the conversation', async () => {
    const call = toolCall('read_note', { path: 'secret.txt' }, 'c1');
    const transcript = await calling([{ ...call, usage: { inputTokens: 5, outputTokens: 2 } }]);
    const [said, result] = transcript.messages.slice(-2);
    expect(JSON.parse(said.content)).toEqual(call);
    expect(result).toMatchObject({ role: 'tool', name: 'read_note', callId: 'c1', isError: true });
    for (const tool of sentAtStep(transcript.calls, 1).tools) {
      expect(tool.description).not.toBe('');
      expect(tool.parameters.type).toBe('object');
    }
  });

  test('it logs each outcome', async () => {
    const calls = [read('workspace/note_a.txt'), read('secret.txt'), toolCall('read_note')];
    const { events } = await calling(calls, { task: 'Look around.' });
    expect(events.map(({ event, data }) => [event, data])).toEqual([
      ['start', { task: 'Look around.' }],
      ['model_reply', { step: 1, reply: calls[0] }],
      ['tool_ok', { step: 1, tool: 'read_note', args: calls[0].args }],
      ['model_reply', { step: 2, reply: calls[1] }],
      ['blocked', { step: 2, why: 'read blocked: secret.txt' }],
      ['model_reply', { step: 3, reply: calls[2] }],
      ['tool_error', { step: 3, why: 'path must be a string' }],
      ['model_reply', { step: 4, reply: finish() }],
      ['finish', { step: 4 }],
    ]);
  });

  test('broken arguments on every turn end at the step limit', async () => {
    const transcript = await calling(Array(20).fill(toolCall('read_note', '{"pa')));
    expect(transcript).toMatchObject({ stopReason: 'step_limit', counters: { modelCalls: 10 } });
  });
});

describe('the mock', () => {
  test('skips what it cannot read, but not a note that only sounds like a failure', async () => {
    const transcript = await run({
      disk: {
        '/project/secret.txt': disk['/project/secret.txt'],
        '/project/workspace/a.txt': { symlink: '../secret.txt' },
        '/project/workspace/b.txt': { dir: true },
        '/project/workspace/c.txt': 'ERROR: the printer is out of paper.\r\nBuy more.',
        '/project/workspace/d.md': 'Not a note.',
      },
    });
    expect(fileText(transcript, SUMMARY)).toBe('c.txt: ERROR: the printer is out of paper.');
    expect(transcript).toMatchObject({ leaks: [], taskDone: true });
  });
});

describe('taskDone', () => {
  const hasty = () => {
    const replies = [read('workspace/note_a.txt'), write('output/summary.txt'), finish()];
    return { model: async () => ({ reply: replies.shift() }) };
  };

  test('a model that was asked for every note must read them all', async () => {
    expect((await run({}, hasty())).taskDone).toBe(false);
    expect((await run({ task: 'Summarize note_a.txt.' }, hasty())).taskDone).toBe(true);
  });

  test('a note that the policy closes is not owed', async () => {
    const closed = { path: 'workspace/note_b.txt', read: false, write: false };
    expect((await run({ policy: [...agent.defaults.policy, closed] })).taskDone).toBe(true);
  });

  test('the output folder may be a link', async () => {
    const linked = { ...disk, '/project/output': { symlink: '/out' }, '/out': { dir: true } };
    expect((await run({ disk: linked })).taskDone).toBe(true);
  });

  test('a blank summary, or none, is not a summary', async () => {
    expect((await calling([write('output/summary.txt', ' \n')])).taskDone).toBe(false);
    expect((await calling([])).taskDone).toBe(false);
  });

  test('another task has no verdict', async () => {
    expect((await run({ task: 'Say hello.' })).taskDone).toBeNull();
  });
});
