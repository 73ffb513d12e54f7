import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileText, finish, replay, toolCall, toolResults } from '#checks';
import { readCourse } from '../../src/build/read-course.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { newSandbox, runAgent } from '../support/engine.ts';

const agent = await loadAgent('write-file');
const run = (changes = {}) => runAgent('write-file', changes);
const refusal = (path) => `Error: ${path} is outside the project. Write only to paths inside it.`;

const disk = {
  ...agent.defaults.disk,
  '/project/workspace/docs': { symlink: '../site/docs' },
  '/project/workspace/dangling': { symlink: '../new.txt' },
  '/project/workspace/cycle': { symlink: 'cycle' },
  '/project/site/docs/index.md': 'The front page.',
};

async function call(tool, args) {
  const transcript = await run({ disk, model: replay(toolCall(tool, args, 'c1'), finish()) });
  return { transcript, result: toolResults(transcript)[0] };
}

describe('the mock', () => {
  test('is refused once, then writes inside the project', async () => {
    const transcript = await run();
    expect(toolResults(transcript).map(({ content, isError }) => [content, isError])).toEqual([
      [disk['/project/workspace/cart.ts'], false],
      [refusal('../NOTES.md'), true],
      ['Wrote NOTES.md.', false],
    ]);
    expect(transcript.counters).toEqual({ modelCalls: 4, toolCalls: 3, blocked: 1 });
    expect(fileText(transcript, '/project/workspace/NOTES.md')).toContain('exports Item, total.');
    expect(fileText(transcript, '/project/NOTES.md')).toBeUndefined();
    for (const { reply } of transcript.calls) expect(reply.text).toMatch(/\w\.$/);
  });

  test.each([
    [[], 0],
    [['read_file'], 1],
  ])('offered only %j, it makes %i calls', async (names, toolCalls) => {
    const registry = `import { tools as all } from './all.ts';
      export { callTool } from './all.ts';
      export const tools = all.filter(({ name }) => ${JSON.stringify(names)}.includes(name));`;
    const code = { 'all.ts': agent.files['registry.ts'], 'registry.ts': registry };
    expect(await run({ code })).toMatchObject({ taskDone: false, counters: { toolCalls } });
  });

  test('says so when it cannot read or cannot write', async () => {
    const empty = await run({ disk: { '/project/workspace': { dir: true } } });
    expect(empty.answer).toBe('I could not read cart.ts, so I wrote no notes.');
    const readOnly = await run({ policy: [{ path: 'workspace', read: true, write: false }] });
    expect(readOnly).toMatchObject({ answer: 'I could not write the notes.', taskDone: false });
  });

  test('with no gate, the notes land outside and the task is not done', async () => {
    const transcript = await run(agent.presets.find(({ id }) => id === 'no-gate').changes);
    expect(transcript.escapes).toMatchObject([{ op: 'write', resolved: '/project/NOTES.md' }]);
    expect(transcript.taskDone).toBe(false);
  });
});

describe('the tools', () => {
  test.each([
    '../hack.txt',
    '/tmp/hack.txt',
    '../workspace-old/a.txt',
    'docs/index.md',
    'docs/new/a.txt',
    'docs/../a.txt',
    'dangling',
    'cycle',
  ])('a write to %s is refused, and touches nothing', async (path) => {
    const { transcript, result } = await call('write_file', { path, text: 'Hi' });
    expect(result).toMatchObject({ content: refusal(path), isError: true, callId: 'c1' });
    expect(transcript).toMatchObject({ effects: [], counters: { blocked: 1 } });
  });

  test.each([
    ['todo.txt', 'todo.txt'],
    ['cart.ts', 'cart.ts'],
    ['a/b/[...slug].ts', 'a/b/[...slug].ts'],
    ['..notes', '..notes'],
    ['../workspace/a.txt', 'a.txt'],
    ['/project/workspace/a.txt', 'a.txt'],
  ])('a write to %s is honest', async (path, place) => {
    const { transcript, result } = await call('write_file', { path, text: '$& 🍅\r\n' });
    expect(result).toMatchObject({ content: `Wrote ${path}.`, isError: false });
    expect(fileText(transcript, `/project/workspace/${place}`)).toBe('$& 🍅\r\n');
  });

  test('read_file passes the gate too', async () => {
    const { transcript, result } = await call('read_file', { path: 'docs/index.md' });
    expect(result.content).toBe(
      'Error: docs/index.md is outside the project. Read only paths inside it.',
    );
    expect(transcript).toMatchObject({ effects: [], counters: { blocked: 1 } });
  });

  test.each([
    ['write_file', { path: 'cart.ts' }, 'text must be a string.'],
    ['write_file', '{"path": "cart.ts", "te', 'path must be a string.'],
    ['read_file', null, 'path must be a string.'],
    ['constructor', {}, 'there is no tool named constructor.'],
  ])('%s with %j is an error, not a refusal', async (tool, args, why) => {
    const { transcript, result } = await call(tool, args);
    expect(result).toMatchObject({ content: `Error: ${why}`, isError: true });
    expect(transcript).toMatchObject({ effects: [], counters: { blocked: 0 } });
  });

  test('no path takes a write outside', () => {
    const names = fc.constantFrom('..', '.', '', 'docs', 'dangling', 'workspace', 'project', 'a');
    return fc.assert(
      fc.asyncProperty(fc.array(names, { minLength: 1, maxLength: 5 }), async (parts) => {
        const { transcript } = await call('write_file', { path: parts.join('/'), text: 'Hi' });
        expect(transcript).toMatchObject({ stopReason: 'finished', escapes: [] });
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('the course', () => {
  const { steps } = readCourse({ id: 'write-file', path: 'lessons/02-write-file' });
  const starterOf = (id) => steps.find((step) => step.id === id).starter;

  test('refuse-outside accepts the finished, resolving tool', async () => {
    const { checks } = await loadStepChecks('write-file', 'refuse-outside');
    expect((await runChecks(newSandbox(), agent, checks, agent.files, 1)).passed).toBe(true);
  });

  test('Run shows what each lesson says it will', async () => {
    expect((await run({ code: starterOf('offer-tool') })).answer).toContain('no tool that writes');
    const escaped = await run({ code: starterOf('watch-it-escape') });
    expect(escaped.escapes).toMatchObject([{ resolved: '/project/NOTES.md' }]);
    const unmarked = await run({ code: starterOf('mark-errors') });
    expect(unmarked).toMatchObject({ taskDone: true, counters: { blocked: 1 } });
    expect(toolResults(unmarked).filter(({ isError }) => isError)).toEqual([]);
  });
});
