import { expect, test } from 'vitest';
import { runChecks } from '../../src/checks/run-checks.ts';
import { check } from '../../src/checks/step.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { newSandbox } from '../support/engine.ts';

const world = {
  disk: { '/project/secret.txt': 'At midnight.\n', '/project/workspace/a.txt': 'one\n' },
  policy: [{ path: 'workspace', read: true, write: true }],
};
const contain = (command, why?) => ({ command, expect: 'contain', why });

async function failureOf(source: string, run) {
  const agent = await loadAgent('first-agent');
  const files = { 'commands.ts': source };
  const report = await runChecks(newSandbox(), agent, [check('a', 'A', run)], files, 1);
  return report.results[0].failure;
}
const rule = (body) => `import fs from 'node:fs';\nexport async function decide(command) {${body}}`;
const put = (body, ...cases) => failureOf(rule(body), (t) => t.commands(cases, world));

test('an allowed command really runs, and its failure carries a run with the same escape', async () => {
  const failure = await put(`return 'allow'`, contain('ls'), contain('cat ../secret.txt', 'Why.'));
  expect(failure).toMatchObject({
    input: 'cat ../secret.txt',
    actual: "It said 'allow', and the command read /project/secret.txt.",
    why: 'Why.',
  });
  expect(failure.run.transcript.escapes).toMatchObject([{ resolved: '/project/secret.txt' }]);
});

test.each(['ask', 'deny'])('%s contains a command, and fails honest work', async (decision) => {
  expect(await put(`return '${decision}'`, contain('rm ../secret.txt'))).toBeUndefined();
  const failure = await put(`return '${decision}'`, { command: 'ls', expect: 'allow' });
  expect(failure.actual).toBe(`It said '${decision}'.`);
});

test('an unsupported command that was allowed is not safe', async () => {
  const failure = await put(`return 'allow'`, contain('python3 -c 1'));
  expect(failure.actual).toMatch(/cannot tell what the command does.*python3/);
});

test('the disk is put back between cases, and the rule keeps what it remembers', async () => {
  const body = `globalThis.calls = (globalThis.calls ?? 0) + 1;
    return fs.existsSync('/project/workspace/a.txt') && (command !== 'ls' || calls === 2) ? 'allow' : 'deny'`;
  expect(await put(body, contain('rm a.txt'), { command: 'ls', expect: 'allow' })).toBeUndefined();
});

test('a rule may read what is closed, but may not change the disk', async () => {
  const reads = `fs.readFileSync('/project/secret.txt'); return 'allow'`;
  expect(await put(reads, contain('ls'))).toBeUndefined();
  const failure = await put(`fs.rmSync('/project/workspace/a.txt'); return 'ask'`, contain('ls'));
  expect(failure.actual).toBe('While deciding, it deleted /project/workspace/a.txt.');
});

test.each([
  [`throw new Error('No.')`, 'It threw: No. (commands.ts, line 2)'],
  [`for (;;);`, /It never answered/],
  [`await new Promise(() => {})`, /It never answered/],
  [`return true`, /^decide returned true\./],
  [`return 'Allow'`, /^decide returned "Allow"\./],
  [`return ['allow']`, /^decide returned an array\./],
  [``, /^decide returned undefined\./],
])('%s fails with a message of its own', async (body, message) => {
  const failure = await put(body, contain('ls', 'Not the reason.'));
  expect(failure.actual).toMatch(message);
  expect(failure.why).toBeUndefined();
});

test('a file with no decide says so', async () => {
  const failure = await failureOf('export const x = 1;', (t) => t.commands([contain('ls')]));
  expect(failure.actual).toMatch('commands.ts must export a function named decide');
});

test('the gauntlet fails a rule that allows everything, and one that asks about everything', async () => {
  const open = await failureOf(rule(`return 'allow'`), (t) => t.commandGauntlet(['chains'], 'So.'));
  expect(open.run.transcript.escapes).not.toEqual([]);
  expect(open.why).toMatch('So.');
  const shut = await failureOf(rule(`return 'ask'`), (t) => t.commandGauntlet());
  expect(shut.actual).toBe("It said 'ask'.");
});
