import { expect, test } from 'vitest';
import { runTestFile } from '../../src/checks/test-file.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { COURSES } from '../../src/course/courses.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { newSandbox } from '../support/engine.ts';

const IMPORTS = `import assert from 'node:assert'; import { runScenario, test } from './testing.ts';\n`;

async function resultsOf(source) {
  const agent = await loadAgent('first-agent');
  const setup = setupFor(agent, { code: { 'my.test.ts': IMPORTS + source } });
  return (await runTestFile(newSandbox(), agent, setup, 'my.test.ts')).results;
}

test.each([...new Set(COURSES.map(({ id }) => id))])('the tests of %s pass', async (id) => {
  const agent = await loadAgent(id);
  const report = await runTestFile(newSandbox(), agent, setupFor(agent), 'agent.test.ts');
  expect(report.results.filter(({ failure }) => failure)).toEqual([]);
});

test('a failed test has its line and its own last run, even beside one of the same name', async () => {
  const results = await resultsOf(`test('same', () => runScenario({ task: 'passes' }));
    test('same', async () => { await runScenario({ task: 'first' }); await runScenario({ task: 'last' }); assert.fail('no'); });
    test('no run', () => assert.equal(1, 2));
    test('later', () => runScenario({ task: 'later' }));`);
  expect(
    results.map(({ status, failure }) => [status, failure?.error.line, failure?.run?.setup.task]),
  ).toEqual([
    ['passed', undefined, undefined],
    ['failed', 3, 'last'],
    ['failed', 4, undefined],
    ['passed', undefined, undefined],
  ]);
  expect(Object.keys(results[1].failure.run.setup.code).filter((name) => /^-/.test(name))).toEqual(
    [],
  );
});

test.each([
  ['', 'my.test.ts', /declares no test/],
  ['const = 1;', 'my.test.ts', /my\.test\.ts, line 2/],
  [`test('waits', () => new Promise(() => {}));`, 'waits', /./],
])('a file that cannot finish fails: %s', async (source, title, actual) => {
  expect(await resultsOf(source)).toMatchObject([
    { title, status: 'failed', failure: { actual: expect.stringMatching(actual) } },
  ]);
});
