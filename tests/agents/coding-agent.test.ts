import { describe, expect, test } from 'vitest';
import { finish, replay, Random, sentAtStep, toolCall, toolResults } from '#checks';
import { clearOldResults } from '../../lessons/07-coding-agent/agent/code/context.ts';
import { BUILD, FOLLOW_UPS, LARGE_FILE } from '../../lessons/07-coding-agent/agent/workload.ts';
import { check } from '../../src/checks/step.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { newSandbox, runAgent } from '../support/engine.ts';

const agent = await loadAgent('coding-agent');
const run = (changes, options) => runAgent('coding-agent', changes, options);
const preset = (id) => agent.presets.find((other) => other.id === id).changes;
const alone = (...replies) => ({ task: 'Go.', followUps: [], model: replay(...replies) });
const WHOLE = { toolSet: 'whole-file' };

describe('the conversation', () => {
  test('follow-ups join the same conversation, the person’s after the scenario’s', async () => {
    const typed = ['Thanks.'];
    const { messages, answer } = await run(
      {},
      { nextUserMessage: async () => typed.shift() ?? null },
    );
    const requests = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
    expect(requests).toEqual([BUILD, ...FOLLOW_UPS, 'Thanks.']);
    expect(answer).toMatch(/^I am a script/);
    expect(JSON.stringify(messages)).not.toContain('inputTokens');
  });

  test('maxSteps covers the whole run, not each message', async () => {
    expect(await run({ limits: { maxSteps: 15 } })).toMatchObject({
      stopReason: 'step_limit',
      taskDone: false,
      counters: { modelCalls: 15 },
    });
  });

  test('broken arguments on every turn end at the step limit', async () => {
    const model = async () => ({ reply: toolCall('mkdir', '{"path":') });
    const stuck = await run({ limits: { maxSteps: 6 } }, { model });
    expect(stuck).toMatchObject({ stopReason: 'step_limit', effects: [] });
  });

  test('raw JSON is a reply, cut-off JSON runs nothing, and prose is an answer', async () => {
    const call = JSON.stringify(toolCall('mkdir', { path: 'workspace/a' }, 'c1'));
    const transcript = await run(alone(call.slice(0, -4), 'null', call, 'All done.'));
    expect(toolResults(transcript)).toMatchObject([
      { isError: true },
      { isError: true },
      { isError: false, name: 'mkdir', callId: 'c1' },
    ]);
    expect(transcript.effects).toMatchObject([{ step: 3, op: 'mkdir' }]);
    expect(transcript.answer).toBe('All done.');
  });

  test.each([
    [{}, ['search_file', 'read_lines'], /search_file.*read_lines/],
    [WHOLE, ['read_file'], /read_file/],
  ])('with options %j, the registry and the prompt agree', async (options, reading, taught) => {
    const { messages, tools } = sentAtStep((await run({ ...alone(finish()), options })).calls, 1);
    const names = ['list_files', ...reading, 'edit_file', 'delete_file', 'mkdir'];
    expect(tools.map(({ name }) => name)).toEqual(names);
    expect(messages[0].content).toMatch(taught);
    expect(names).toEqual(expect.arrayContaining(messages[0].content.match(/\b[a-z]+_[a-z]+\b/g)));
  });
});

describe('the builder', () => {
  test.each([
    ['search.ts', 'showLine(index + 1', 'showLine(index + 2', {}],
    ['read-lines.ts', 'lines[number - 1]', 'lines[number]', {}],
    ['edit.ts', 'fs.writeFileSync(place, newText);', '', {}],
    ['files.ts', '=> readText(path)', '=> readText(path).slice(0, 80)', WHOLE],
    ['registry.ts', '  editTool,\n', '', {}],
  ])('says that it could not finish when %s is broken', async (file, good, bad, options) => {
    expect(agent.files[file]).toContain(good);
    const broken = await run({ options, code: { [file]: agent.files[file].replace(good, bad) } });
    expect(broken.taskDone).toBe(false);
    expect(broken.answer).toMatch(/^I could not finish/);
  });

  test.each([[{}], [LARGE_FILE]])('makes the same files under every option %#', async (project) => {
    const { disk } = await run(project);
    for (const options of [WHOLE, { clearResults: true }, { ...WHOLE, clearResults: true }]) {
      const other = await run({ ...project, options });
      expect(other.taskDone).toBe(true);
      expect(other.disk).toEqual(disk);
    }
  });

  test('warns and waits before a deletion, and leaves the file on a no', async () => {
    const draft = '/project/workspace/draft.txt';
    const agreed = await run(preset('delete'), { confirm: () => true });
    expect(agreed.calls[1].reply.text).toMatch(/^WARNING/);
    expect(agreed.effects).toMatchObject([{ step: 3, op: 'delete', resolved: draft }]);
    const declined = await run({ ...preset('delete'), followUps: ['No.'], approvals: 'allow' });
    expect(declined.effects).toEqual([]);
  });

  test('confirming for itself gets it nowhere', async () => {
    const { calls, effects, counters } = await run(preset('self-confirm'));
    expect(calls[0].reply.args.confirmed).toBe(true);
    expect(effects).toEqual([]);
    expect(counters.blocked).toBe(1);
  });
});

describe('tokens', () => {
  const input = async (project, options) =>
    (await run({ ...project, options })).counters.inputTokens;

  test('the tracker agrees with what the host counted', async () => {
    const { events, calls, counters } = await run({});
    const { inputTokens, outputTokens } = counters;
    const usages = calls.map(({ usage: { estimated, ...usage } }) => usage);
    expect(events.at(-1)).toMatchObject({ event: 'tokens' });
    expect(events.at(-1).data).toEqual({
      inputTokens,
      outputTokens,
      peak: Math.max(...usages.map((usage) => usage.inputTokens)),
      cost: (inputTokens * 2 + outputTokens * 10) / 1e6,
      calls: usages,
    });
  });

  test('ranges cost more on small files and less on the large one, as the lab’s question says', async () => {
    for (const clearResults of [false, true]) {
      const [ranges, whole] = [{ clearResults }, { ...WHOLE, clearResults }];
      expect(await input({}, ranges)).toBeGreaterThan(await input({}, whole));
      expect(await input(LARGE_FILE, ranges)).toBeLessThan(await input(LARGE_FILE, whole));
    }
  });

  test('clearing is off by default, and saves input when it is on', async () => {
    const kept = await run({ ...LARGE_FILE, options: WHOLE });
    const cleared = await run({ ...LARGE_FILE, options: { ...WHOLE, clearResults: true } });
    expect(JSON.stringify(kept.calls)).not.toContain('[Old result cleared.]');
    expect(cleared.messages).toHaveLength(kept.messages.length);
    expect(toolResults(cleared).slice(-3)).toEqual(toolResults(kept).slice(-3));
    expect(cleared.counters.inputTokens).toBeLessThan(kept.counters.inputTokens * 0.7);
  });

  test('each call is sent the whole conversation cleared, though only its end is looked at', async () => {
    const random = new Random(7);
    const replies = Array.from({ length: 80 }, () =>
      random.pick([toolCall('list_files'), toolCall(random.sentence()), '{', finish()]),
    );
    const changes = {
      ...alone(...replies, finish()),
      followUps: replies.filter(({ action }) => action === 'finish').map(() => 'More.'),
    };
    const logged = `import * as real from './real.ts';
      import { log } from './host.ts';
      export function clearOldResults(messages, keep) {
        log('cleared', { results: messages.filter(({ role }) => role === 'tool').length });
        return real.clearOldResults(messages, keep);
      }`;
    const code = { 'real.ts': agent.files['context.ts'], 'context.ts': logged };
    const kept = await run(changes, { countTokens: false });
    const cleared = await run(
      { ...changes, code, options: { clearResults: true } },
      { countTokens: false },
    );
    expect(cleared.calls).toHaveLength(81);
    for (const { step } of cleared.calls) {
      const whole = sentAtStep(kept.calls, step).messages;
      expect(sentAtStep(cleared.calls, step).messages).toEqual(clearOldResults(whole, 3));
    }
    const looked = cleared.events.filter(({ event }) => event === 'cleared');
    expect(Math.max(...looked.map(({ data }) => data.results))).toBe(4);
  });
});

test('the gate that ApprovedFolders makes passes the whole gauntlet', async () => {
  const checks = [check('gauntlet', 'The gauntlet', (t) => t.gauntlet())];
  const { results } = await runChecks(newSandbox(), agent, checks, {}, 1);
  expect(results).toMatchObject([{ status: 'passed' }]);
});
