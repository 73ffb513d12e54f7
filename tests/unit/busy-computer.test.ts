/** The computer's clock is played by a mock, so nothing here depends on how fast the test runs. */
import { afterEach, describe, expect, test, vi } from 'vitest';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { FIXED_BATCHES } from '../../src/gauntlet/generate.ts';
import { runAgent } from '../support/engine.ts';
import { gauntletOn } from '../support/gauntlet.ts';
import { runCode } from '../support/guest-code.ts';

afterEach(() => vi.restoreAllMocks());

/** Time passes only when it is read. At full speed, one read stands for one round of `speedNow`. */
function clockWith(msUntilRead) {
  let [reads, now] = [0, 0];
  return () => (now += msUntilRead(++reads));
}

const COMPUTERS = {
  'fifty times slower': () => 0.12 * 50,
  'asleep for a minute, again and again': (read) =>
    [200, 901, 2500].includes(read) ? 60_000 : 0.12,
};

describe.each(Object.entries(COMPUTERS))('on a computer that is %s', (_, pace) => {
  const begin = () => vi.spyOn(performance, 'now').mockImplementation(clockWith(pace));

  test('heavy honest work still finishes', async () => {
    begin();
    const { stopReason, error } = await runCode('for (let n = 0; n < 1.5e7; n++);');
    expect([stopReason, error]).toEqual(['finished', undefined]);
  });

  test('a sound gate has no hang', async () => {
    const { files } = await loadAgent('hard-paths');
    begin();
    const { findings, tried } = await gauntletOn(files, 1, { batches: FIXED_BATCHES });
    expect(findings).toEqual([]);
    expect(tried.fixed).toBeGreaterThan(80);
  });
});

test('an endless loop ends, even if the clock stands still', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  expect((await runCode('for (;;);')).stopReason).toBe('timeout');
});

test.each(AGENT_IDS)('%s runs 1,000 steps', async (id) => {
  const agent = await loadAgent(id);
  const look = agent.sampleCalls.find(({ tool }) => /list|search|read/.test(tool));
  // loop-guards stops a model that repeats itself.
  const reply = (index) =>
    id === 'loop-guards'
      ? agent.formatReply(
          { tool: 'calc', args: { expression: `${index * 7919} + ${index}` } },
          { options: {} },
        )
      : { action: 'tool', ...look, id: `call-${index}` };
  const last = id === 'loop-guards' ? 'Final Answer: x' : { action: 'finish', text: 'x' };
  const replies = [...Array.from({ length: 999 }, (_, index) => reply(index)), last];
  const limits = { maxSteps: 1000, maxToolCalls: 1000, maxPromptWords: 1e9 };
  expect(
    await runAgent(id, { model: { kind: 'replay', replies }, followUps: [], limits }),
  ).toMatchObject({ stopReason: 'finished', counters: { modelCalls: 1000 } });
});
