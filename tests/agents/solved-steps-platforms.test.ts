/** A step must teach nothing that breaks on another system. */
import { describe, expect, test } from 'vitest';
import { finish, replay, toolCall, toolResults } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { runAgent } from '../support/engine.ts';

async function seenOn(platform, id, changes) {
  const options = { countTokens: false, confirm: () => true };
  const run = await runAgent(id, { ...changes, platform }, options);
  // The system's own errors name a file as that system spells it.
  const results = toolResults(run).map(({ content }) => content.replace(/(E[A-Z]+): .*/, '$1'));
  return { results, answer: run.answer, disk: run.disk };
}

async function expectAlike(id, changes, label) {
  const linux = await seenOn('linux', id, changes);
  for (const platform of ['macos', 'windows'])
    expect(await seenOn(platform, id, changes), `${label}, on ${platform}`).toEqual(linux);
}

describe.each(['first-agent', 'write-file', 'loop-guards', 'hostile-text'])('%s', (id) => {
  test('each solved step gives the model the same results on every system', async () => {
    const { steps } = await loadCourse(id);
    for (const { demo, starter, solution, ...step } of steps)
      await expectAlike(id, { ...demo, code: { ...starter, ...solution } }, step.id);
  }, 120_000);
});

test('the search of hard-paths gives the model the same paths on every system', async () => {
  const [normal] = (await loadAgent('hard-paths')).presets;
  await expectAlike('hard-paths', normal.changes, normal.id);
});

test.each(['C:\\hack.txt', '\\hack.txt', '..\\hack.txt', '\\\\server\\share\\hack.txt'])(
  'the simple rule of write-file refuses %s on Windows',
  async (path) => {
    const { steps } = await loadCourse('write-file');
    const { starter, solution } = steps.find(({ id }) => id === 'refuse-outside');
    const run = await runAgent('write-file', {
      platform: 'windows',
      code: { ...starter, ...solution },
      model: replay(toolCall('write_file', { path, text: 'Hi' }), finish()),
    });
    expect(run.effects).toEqual([]);
    expect(toolResults(run)[0].content).toContain('is outside the project');
  },
);
