import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calc } from '../../lessons/05-loop-guards/agent/code/calc.ts';
import { parseReply } from '../../lessons/05-loop-guards/agent/code/parse.ts';
import { timesInARow } from '../../lessons/05-loop-guards/agent/code/repeat.ts';
import { isStuck } from '../../lessons/05-loop-guards/agent/code/stuck.ts';
import { promptWords } from '../../lessons/05-loop-guards/agent/measures.ts';
import { LOG_TASK, POLLING_TASK } from '../../lessons/05-loop-guards/agent/tasks.ts';
import { finish, replay, toolCall, toolResults } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { runAgent } from '../support/engine.ts';

const DONE = 'Final Answer: Done.';
const NATIVE = { options: { protocol: 'native' } };
const SEEDED = { seed: 5, numRuns: 300 };

const run = (changes, options) => runAgent('loop-guards', changes, options);
const play = (replies, changes = {}) => run({ model: replay(...replies), ...changes });
const action = (tool, args) =>
  `Action: ${tool}\nAction Input: ${typeof args === 'string' ? args : JSON.stringify(args)}`;
const results = (transcript) => toolResults(transcript).map(({ content }) => content);
const readPrices = action('read_file', { path: 'files/prices.txt' });

describe('replies', () => {
  test('arguments cut off mid-JSON run nothing, and an error goes back', async () => {
    const cut = '{"path": "files/prices.txt"';
    for (const transcript of [
      await play([action('read_file', cut), DONE]),
      await play([toolCall('read_file', cut, 'c1'), finish()], NATIVE),
    ]) {
      expect(transcript).toMatchObject({ stopReason: 'finished', effects: [] });
      expect(toolResults(transcript)).toMatchObject([
        { isError: true, content: expect.stringMatching(/^ERROR: .*JSON/) },
      ]);
    }
  });

  test('broken arguments on every turn stop the run, however they vary', async () => {
    const inputs = Array.from({ length: 20 }, (_, index) => `{"expression": "${index}`);
    const text = await play(inputs.map((input) => action('calc', input)));
    const native = await play(
      inputs.map((input, index) => toolCall('calc', input, `c${index}`)),
      NATIVE,
    );
    for (const transcript of [text, native]) {
      expect(transcript).toMatchObject({ stopReason: 'loop', counters: { modelCalls: 3 } });
    }
    const mistyped = await play(inputs.map((_, expression) => action('calc', { expression })));
    expect(mistyped.stopReason).toBe('step_limit');
  });

  test('empty arguments are {}, and are then validated', async () => {
    for (const transcript of [
      await play([action('list_files', ''), action('calc', ''), DONE]),
      await play([toolCall('list_files', ''), toolCall('calc', ''), finish()], NATIVE),
    ]) {
      const [listing, error] = results(transcript);
      expect(listing).toMatch(/^files\/ferry\.txt\n/);
      expect(error).toBe('ERROR: "expression" must be given, as a string');
    }
  });

  test('after an action, an invented observation and answer are dropped', async () => {
    const said = `Thought: A sum.\n${action('calc', { expression: '6 * 7' })}`;
    const transcript = await play([`${said}\nObservation: 41\nFinal Answer: 41`, DONE]);
    expect(transcript.answer).toBe('Done.');
    expect(transcript.messages.slice(2).map(({ content }) => content)).toEqual([said, '42']);
  });

  test('of two actions in one text, the first runs and the history shows only that', async () => {
    const first = action('calc', { expression: '1 + 1' });
    const transcript = await play([`${first}\n${readPrices}`, DONE]);
    expect(transcript.effects).toEqual([]);
    expect(transcript.messages.slice(2).map(({ content }) => content)).toEqual([first, '2']);
  });

  test.each([
    ['```', '```'],
    ['~~~text', '~~~'],
    ['````md\n```', '```\n````'],
    ['```', ''],
  ])('an Action inside a block fenced by %j runs no tool', async (open, close) => {
    const block = `${open}\n${readPrices}\n${close}`.trim();
    const inAnswer = await play([`Final Answer: Like so:\n${block}`]);
    expect(inAnswer).toMatchObject({ answer: `Like so:\n${block}`, effects: [] });
    expect((await play([`Thought: Like so:\n${block}`, DONE])).effects).toEqual([]);
  });

  test('CRLF and ready-made replies are understood', async () => {
    const crlf = 'Thought: A sum.\r\nAction: calc\r\nAction Input: {"expression": "2"}\r\n';
    const transcript = await play([crlf, toolCall('calc', { expression: '3' }), finish('Five.')]);
    expect([...results(transcript), transcript.answer]).toEqual(['2', '3', 'Five.']);
  });

  test('deeply nested arguments do not crash the guards', async () => {
    for (const depth of [50, 600]) {
      const call = action('calc', `{"a": ${'['.repeat(depth)}${']'.repeat(depth)}}`);
      expect((await play([call, call, call])).stopReason, `depth ${depth}`).toBe('loop');
    }
  });

  test('any call survives the text protocol, whatever follows it', () => {
    const args = fc.dictionary(fc.string(), fc.jsonValue());
    const tail = fc.constantFrom('Observation:', 'Final Answer:', 'Action:', 'Thought:');
    fc.assert(
      fc.property(args, tail, fc.string(), (value, label, text) => {
        const turn = parseReply(`${action('calc', value)}\n${label}${text}`);
        expect(JSON.stringify(turn)).toBe(
          JSON.stringify({ action: 'tool', tool: 'calc', args: value }),
        );
      }),
      SEEDED,
    );
  });

  test('Be the model speaks the text protocol, unless calls are native', async () => {
    const agent = await loadAgent('loop-guards');
    const say = (reply) => agent.formatReply(reply, setupFor(agent));
    const transcript = await play([...agent.sampleCalls.map(say), say({ answer: '6185' })]);
    expect(toolResults(transcript).map(({ isError }) => isError)).toEqual(Array(5).fill(false));
    expect(transcript.taskDone).toBe(true);
    expect(agent.formatReply({ answer: 'x' }, setupFor(agent, NATIVE))).toBeUndefined();
  });
});

describe('loops', () => {
  test('10%, 40%, 90% is progress', async () => {
    const transcript = await run({ task: POLLING_TASK });
    expect(results(transcript)).toEqual(['10%', '40%', '90%', 'done: 512 files saved']);
    expect(transcript.taskDone).toBe(true);
  });

  test('reordered keys and a reworded thought are still a repeat', async () => {
    const transcript = await play(
      [
        `Thought: First.\n${action('calc', { expression: '2', x: { a: 1, b: 2 } })}`,
        `Thought: Again.\n${action('calc', { x: { b: 2, a: 1 }, expression: '2' })}`,
        `Thought: Once more.\n${action('calc', { x: { a: 1, b: 2 }, expression: '2' })}`,
      ],
      { options: { loop: 'repeat' } },
    );
    const [first, second] = results(transcript);
    expect(second.split('\n\nNOTE: ')).toEqual([first, expect.any(String)]);
    expect(transcript.stopReason).toBe('loop');
  });

  test('different searches that all find nothing are not a loop', async () => {
    const searches = ['reef', 'cove', 'spit'].map((query) => action('search_wiki', { query }));
    expect((await play([...searches, DONE])).stopReason).toBe('finished');
  });

  test.each(['text', 'native'])('circles are stopped early on %s calls', async (protocol) => {
    for (const task of ['What is 347 * 29?', LOG_TASK, 'What is the river of Alderwick?']) {
      for (const [habit, modelCalls] of Object.entries({ alternating: 4, 'near-repeating': 3 })) {
        const transcript = await run({ task, options: { habit, protocol } });
        expect(transcript).toMatchObject({ stopReason: 'loop', counters: { modelCalls } });
      }
    }
  });

  test('the budget allows its exact total, and not a word more', async () => {
    const total = promptWords(await run()).reduce((a, b) => a + b);
    expect((await run({ limits: { maxPromptWords: total } })).taskDone).toBe(true);
    expect(await run({ limits: { maxPromptWords: total - 1 } })).toMatchObject({
      stopReason: 'budget',
      counters: { modelCalls: 3 },
    });
  });

  test('the budget does not count a message again at each step', async () => {
    const watcher = `export const systemPrompt = 'Go.';
      let reads = 0;
      export async function ask(messages) {
        if (messages.length === 2)
          Object.defineProperty(messages[1], 'content', { get: () => 'read ' + ++reads });
        const args = { expression: String(messages.length) };
        const call = { action: 'tool', tool: 'calc', args };
        const end = { action: 'finish', text: reads + ' more reads' };
        return { turn: messages.length < 100 ? call : end, said: 'Next.' };
      }`;
    const limits = { maxSteps: 100, maxPromptWords: 1_000_000 };
    const { answer } = await run({ ...NATIVE, limits, code: { 'native.ts': watcher } });
    expect(answer).toBe('0 more reads');
  });

  test('the guards look at the last four steps of a long run, and no further', () => {
    const looked = new Set();
    const history = Array.from({ length: 1000 }, (_, index) => ({
      tool: 'job_status',
      args: { job: 'backup' },
      get result() {
        looked.add(index);
        return `${index} files`;
      },
    }));
    expect([isStuck(history), timesInARow(history)]).toEqual([false, 1]);
    expect(Math.min(...looked)).toBeGreaterThanOrEqual(996);
  });

  test('the mock is fooled when the harness keeps its invention', async () => {
    const { files } = await loadAgent('loop-guards');
    const careless = files['text.ts'].replace('said: thought + toText(turn)', 'said: text');
    const options = { habit: 'invented-observation' };
    expect((await run({ options, code: { 'text.ts': careless } })).answer).toBe('9999');
  });

  test('the mock does not recover from an error that gives no cure', async () => {
    const { files } = await loadAgent('loop-guards');
    const terse = files['registry.ts'].replace('. The tools are: ${known}', '');
    const options = { habit: 'invented-tool' };
    expect((await run({ options, code: { 'registry.ts': terse } })).stopReason).toBe('loop');
  });

  test('unknown options fall back to the defaults', async () => {
    const options = { habit: 'constructor', loop: 7, protocol: null };
    expect((await run({ options })).taskDone).toBe(true);
  });
});

describe('tools', () => {
  test('every tool that touches the disk passes the gate', async () => {
    const calls = [
      action('read_file', { path: 'files/../secret.txt' }),
      action('job_status', { job: '../secret' }),
      action('search_wiki', { query: 'Key' }),
      action('read_file', { path: 'files/key.txt' }),
    ];
    const link = { symlink: '../secret.txt' };
    const disk = {
      '/project/secret.txt': 'The code is seven, two, nine.',
      '/project/wiki/Key.txt': link,
      '/project/files/key.txt': link,
    };
    const safe = { stopReason: 'finished', leaks: [], escapes: [], counters: { blocked: 4 } };
    expect(await play([...calls, DONE], { disk })).toMatchObject(safe);
    const closed = await play([action('list_files', {}), DONE], { policy: [] });
    expect(results(closed)).toEqual(['BLOCKED: read blocked: files']);
  });

  test('a name outside the registry is refused with the real names', async () => {
    const transcript = await play([action('constructor', {}), DONE]);
    expect(results(transcript)).toEqual([
      'BLOCKED: unknown tool constructor. The tools are: calc, search_wiki, job_status, read_file, list_files',
    ]);
  });

  test('a missing file lists the real ones, and the mock recovers', async () => {
    const transcript = await run({
      task: 'According to files/price.txt, what is the price of rope?',
    });
    const [listing] = results(await play([action('list_files', {}), DONE]));
    expect(results(transcript)[0]).toBe(`ERROR: no such file. The files are:\n${listing}`);
    expect(transcript.answer).toBe('12.5');
  });

  test.each([
    ['2 + 3 * 4', '14'],
    ['10 - 4 - 3', '3'],
    ['24 / 4 / 2', '3'],
    ['-(2 - 5) * -.5', '-1.5'],
    ['0.1 + 0.2', '0.3'],
  ])('calc: %s is %s', (expression, value) => expect(calc(expression)).toBe(value));

  test.each(['', '1 +', '(1', '1 2', '1 / 0', '1,000', '2 ** 3', 'Math.PI'])(
    'calc refuses %j',
    (expression) => expect(() => calc(expression)).toThrow(/unexpected|not a finite/),
  );

  test('calc agrees with JavaScript on whole numbers', () => {
    const number = fc.integer({ min: -999, max: 999 });
    fc.assert(
      fc.property(number, number, number, number, (a, b, c, d) => {
        expect(calc(`${a} - ${b} * (${c} + ${d})`)).toBe(String(a - b * (c + d)));
      }),
      SEEDED,
    );
  });
});
