import { describe, expect, test } from 'vitest';
import { AGENT_IDS, loadAgent } from '../../src/course/agents.ts';
import { LearnerCode } from '../../src/course/learner-code.ts';
import { passingCode } from '../../src/course/passing-code.ts';
import { buildProject } from '../../src/take-home/project.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { execute } from '../../src/scenario/run.ts';
import { newSandbox } from '../support/engine.ts';
import { courses, passingEvery } from '../support/lessons.ts';

const agent = await loadAgent('first-agent');
const exported = (changes) => buildProject(agent, setupFor(agent, changes));

test('the secret is ignored by git, and is in no other file', () => {
  const disk = { '/project/my [keys].txt': 'only here, and nowhere else' };
  const { entries } = exported({ disk, secrets: ['/project/my [keys].txt'] });
  expect(entries.get('.gitignore').split('\n')).toEqual(
    expect.arrayContaining(['run_log.jsonl', '/my\\ \\[keys\\].txt']),
  );
  expect(
    [...entries].filter(([, text]) => String(text).includes('only here')).map(([path]) => path),
  ).toEqual(['my [keys].txt']);
});

describe('nothing can lead outside the folder', () => {
  const link = (symlink) => ({ symlink });
  const SAFE = {
    '/project/a/file': 'x',
    '/project/a/alias': link('file'),
    '/project/a/up': link('..'),
    '/project/__proto__': 'x',
  };
  const UNSAFE = {
    '/etc/passwd': 'x',
    '/project/a/out': link('../../etc/passwd'),
    '/project/a/absolute': link('/project/a/file'),
    '/project/a/round-trip': link('../../project/a/file'),
    '/project/a/by-a-link': link('up/../etc'),
    '/project/a/by-a-bad-link': link('out'),
    '/project/a/by-another-spelling': link('UP/../a/file'),
    '/project/a/ring': link('ring'),
    '/project/a/..\\..\\x': 'x',
    '/project/C:/x': 'x',
    '/project/a/.. /x': 'x',
    '/project/a/.git/hooks/post-checkout': 'x',
    '/project/a/uP/x': 'x',
    '/project/Package.json': 'x',
    '/project/gate.ts': 'x',
    '/project/.npmrc': 'x',
    '/project/node_modules/tsx/index.js': 'x',
  };

  test('on the disk', () => {
    const { entries, leftOut } = exported({ disk: { ...SAFE, ...UNSAFE } });
    const dropped = leftOut.map(({ what }) => what);
    // Of two names that differ only in case, either may stay.
    const twins = ['/project/a/up', '/project/a/uP/x'];
    expect(dropped.filter((path) => twins.includes(path))).toHaveLength(1);
    expect(dropped.filter((path) => !twins.includes(path)).sort()).toEqual(
      Object.keys(UNSAFE)
        .filter((path) => !twins.includes(path))
        .sort(),
    );
    expect([entries.get('a/alias'), entries.get('__proto__'), entries.get('gate.ts')]).toEqual([
      link('file'),
      'x',
      agent.files['gate.ts'],
    ]);
    expect(entries.get('README.md')).toContain('/etc/passwd');
  });

  test('a link that climbs out through another link', () => {
    const disk = { '/project/a/up': link('..'), '/project/a/b/trick': link('../up/../project') };
    expect(exported({ disk }).leftOut.map(({ what }) => what)).toEqual(['/project/a/b/trick']);
  });

  test('in the policy or the code', () => {
    const policy = ['/', '../other', '/project/output'].map((path) => ({
      path,
      read: true,
      write: true,
    }));
    const { entries, leftOut } = exported({
      policy,
      code: { 'package.json': '{}', 'runtime/take-home/node/main.ts': '' },
    });
    expect(JSON.parse(entries.get('scenario.json')).policy).toEqual([
      { path: 'output', read: true, write: true },
    ]);
    expect(leftOut.map(({ what }) => what)).toEqual([
      'package.json',
      'runtime/take-home/node/main.ts',
      'the rule for /',
      'the rule for ../other',
    ]);
  });
});

describe.each(AGENT_IDS)('the tests of %s pass on what a learner takes home', (id) => {
  const course = courses.find((each) => each.id === id);

  test.each(['the solutions', 'the other right answers'])('%s', async (which) => {
    const filesOf = (step) => ({
      ...step.solution,
      ...(which !== 'the solutions' && step.alsoRight[0]?.files),
    });
    const finished = await loadAgent(id);
    const setup = setupFor(finished, {
      code: passingCode(new LearnerCode(course, finished.files, passingEvery(course, filesOf)))
        .files,
    });
    for (const file of Object.keys(setup.code).filter((name) => name.endsWith('.test.ts'))) {
      const { value, fault } = await execute(newSandbox(), finished, setup, {
        kind: 'tests',
        file,
      });
      expect([fault?.error, value?.filter(({ error }) => error)]).toEqual([undefined, []]);
    }
  });
});
