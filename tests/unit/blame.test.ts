/** Whose fault a failure is said to be, and where it is placed. */
import { describe, expect, test, vi } from 'vitest';
import { runChecks } from '../../src/checks/run-checks.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadCourse } from '../../src/course/courses.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { newSandbox } from '../support/engine.ts';
import { gauntletOn } from '../support/gauntlet.ts';

const { steps } = await loadCourse('first-agent');

/** Checks a step of first-agent, on its solution after `edit`. */
async function resultsOf(id, edit) {
  const step = steps.find((each) => each.id === id);
  const [file] = step.edit;
  const files = { ...step.starter, [file]: edit(step.solution[file]) };
  expect(files[file]).not.toBe(step.solution[file]);
  const { checks } = await loadStepChecks('first-agent', id);
  const report = await runChecks(
    newSandbox(),
    await loadAgent('first-agent'),
    checks,
    files,
    1,
    step.edit,
  );
  return { ...report, lines: files[file].split('\n') };
}

describe.each(['read-gate', 'parse', 'loop'])('%s', (id) => {
  test.each([
    ['a name declared twice', 'const twice = 1; const twice = 2;'],
    ['curly quotes', 'const text = ‘a’;'],
    ['a brace too many', '}'],
    ['a bad regular expression', 'function unused() { return /(/; }'],
    ['await outside an async function', 'function unused() { await 1; }'],
    ['an export of nothing', 'export { nothing }; export { nothing };\nlet nothing;'],
  ])('code with %s passes nothing, and the line is named', async (_, slip) => {
    const { results } = await resultsOf(id, (code) => `\n${slip}\n${code}`);
    expect(results.filter(({ status }) => status === 'passed')).toEqual([]);
    expect(results[0].failure.error).toMatchObject({ doesNotCompile: true, line: 2 });
    expect(results[0].failure.why).toBeUndefined();
  });
});

test.each([
  ['a missing await', 'await askModel', 'askModel', 'parseReply('],
  [
    'a throw inside a read-only file',
    'callTool(reply.tool',
    'callTool(Symbol() as never',
    'callTool(',
  ],
])('%s is placed on the learner’s own line', async (_, from, to, blamed) => {
  const { results, lines } = await resultsOf('loop', (code) => code.replace(from, to));
  const { error } = results.find(({ failure }) => failure).failure;
  expect(error.file).toBe('harness.ts');
  expect(lines[error.line - 1]).toContain(blamed);
});

describe('a package that the sandbox lacks is no refusal', () => {
  const caught = `import { minimatch } from 'minimatch';
    export class Denied extends Error {}
    export function checkRead(path: string): string {
      try { minimatch(path, '**'); } catch { throw new Denied('read blocked: ' + path); }
      return path;
    }
    export const checkWrite = checkRead;`;

  test('in a lesson', async () => {
    const { results } = await resultsOf('read-gate', () => caught);
    expect(results.filter(({ status }) => status === 'passed')).toEqual([]);
    expect(results[0].failure.error).toMatchObject({ file: 'gate.ts', line: 4, unavailable: true });
    expect(results[0].failure.why).toBeUndefined();
  });

  test('in the gauntlet', async () => {
    await expect(gauntletOn({ 'gate.ts': caught }, 1)).rejects.toThrow(
      /"minimatch".*not available/,
    );
  });
});

test('a check that meets the library for the first time is done again with it', async () => {
  vi.resetModules();
  const { newSandbox: fresh } = await import('../support/engine.ts');
  const sandbox = fresh();
  const { Program } = await import('../../src/sandbox/program.ts');
  const program = new Program({
    'a.ts': `export function hex() { try { return Buffer.from('a').toString('hex'); } catch { return 'caught'; } }`,
  });
  const work = vi.fn(() =>
    sandbox.use({ program, config: {} }, (guest) =>
      guest.enter({ kind: 'call', file: 'a.ts', name: 'hex', args: [] }),
    ),
  );
  expect(await sandbox.fetchingLibraryOnUse(work)).toBe('61');
  expect(work).toHaveBeenCalledTimes(2);
});
