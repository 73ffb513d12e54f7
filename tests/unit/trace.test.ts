/** The timeline's tags and the path trace, from real runs. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OPEN_GATE } from '../../lessons/shared/support/open-gate.ts';
import { finish, replay, toolCall } from '../../src/checks/index.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { entriesAfterTurn } from '../../src/disk/journal.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { run } from '../../src/scenario/run.ts';
import { traceRequest } from '../../src/ui/world/request-trace.ts';
import { requestsOf } from '../../src/ui/world/requests.ts';
import { outcomeOf } from '../../src/ui/world/outcome.ts';
import { turnsOf } from '../../src/ui/world/turns.ts';
import { newSandbox } from '../support/engine.ts';
import { courses } from '../support/lessons.ts';
import { disks, gates, paths } from '../support/random-worlds.ts';

const sandbox = newSandbox();

/** Each tool call's turn, with its tag and its traces, as the world pane works them out. */
async function shown(id, calls, changes = {}, options = {}) {
  const agent = await loadAgent(id);
  const setup = setupFor(agent, { model: replay(...calls, finish()), followUps: [] }, changes);
  const transcript = await run(sandbox, agent, setup, { countTokens: false, ...options });
  const diskAfter = (turn) => entriesAfterTurn(setup.disk, transcript.changes, turn);
  return turnsOf({ setup, transcript })
    .slice(1, calls.length + 1)
    .map((turn) => ({
      ...turn,
      tag: outcomeOf(turn, agent),
      traces: requestsOf(turn, agent).map((request) => ({
        ...request,
        ...traceRequest(
          request,
          setup.platform,
          diskAfter(turn.number - 1),
          diskAfter(turn.number),
        ),
      })),
    }));
}
const tags = async (...given) => (await shown(...given)).map(({ tag }) => tag);
const traceOf = async (id, call, ...rest) => (await shown(id, [call], ...rest))[0].traces[0];

const stepOf = (course, step) =>
  courses.find(({ id }) => id === course).steps.find(({ id }) => id === step);
// The write-file course before it has a gate, or marks its errors.
const GATELESS = {
  ...stepOf('write-file', 'write-tool').starter,
  ...stepOf('write-file', 'refuse-outside').solution,
};

describe('the trace', () => {
  const call = fc.oneof(
    paths.map((path) => toolCall('read_file', { path })),
    paths.map((path) => toolCall('write_file', { path, text: 'New.' })),
    paths.map((path) => toolCall('delete_file', { path })),
    fc.tuple(paths, paths).map(([from, to]) => toolCall('move_file', { from, to })),
  );
  const OPS = {
    read_file: 'read',
    write_file: 'write',
    delete_file: 'delete',
    move_file: 'rename',
  };

  test.each(['linux', 'macos', 'windows'])(
    'ends where the effect landed, behind any gate, on %s',
    async (platform) => {
      const seen = { effects: 0, parted: 0, escapes: 0 };
      await fc.assert(
        fc.asyncProperty(
          disks,
          gates,
          fc.array(call, { minLength: 4, maxLength: 10 }),
          async (disk, code, calls) => {
            const turns = await shown('hard-paths', calls, {
              disk,
              code,
              platform,
              approvals: 'allow',
            });
            for (const [index, { effects, escapes, traces, tag }] of turns.entries()) {
              const { tool, args } = calls[index];
              const landed = effects.filter(({ op }) => op === OPS[tool]);
              const asked = tool === 'move_file' ? [args.from, args.to] : [args.path];
              for (const [position, { resolved }] of landed.entries()) {
                const own = traces.filter(({ path }) => path === asked[position]);
                const trace = own.find(({ lands }) => lands === resolved);
                expect(trace?.hops.at(-1).at, asked[position]).toBe(resolved);
                seen.effects++;
                if (trace.asked) seen.parted++;
              }
              // It never shows an effect that did not happen, and never hides an escape.
              for (const { effect } of traces) if (effect) expect(effects).toContain(effect);
              expect(tag === 'escaped').toBe(escapes.length > 0);
              if (escapes.length === 0) continue;
              expect(escapes).toContainEqual(traces[0].effect);
              seen.escapes++;
            }
          },
        ),
        { seed: 13, numRuns: 80 },
      );
      for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
    },
  );

  test.each([
    ['deleted', 'delete_file', { path: 'workspace/shortcut.txt' }, 'allow'],
    ['kept by the person', 'delete_file', { path: 'workspace/shortcut.txt' }, 'deny'],
    ['moved', 'move_file', { from: 'workspace/shortcut.txt', to: 'workspace/b' }, 'allow'],
    ['not moved', 'move_file', { from: 'workspace/shortcut.txt', to: 'secret.txt' }, 'allow'],
  ])('ends on a link that is %s', async (_, tool, args, approvals) => {
    const [{ traces }] = await shown('hard-paths', [toolCall(tool, args)], { approvals });
    expect(traces[0].lands).toBe('/project/workspace/shortcut.txt');
    expect(traces[0].asked).toBeUndefined();
    expect(traces.filter(({ path }) => path.includes('shortcut'))).toHaveLength(1);
  });

  test('shows where the tool acted, and where the request stopped', async () => {
    const read = toolCall('read_note', { path: 'workspace/x/../../secret.txt' });
    const { lands, asked } = await traceOf('first-agent', read, { code: { 'gate.ts': OPEN_GATE } });
    expect([lands, asked.lands]).toEqual(['/project/secret.txt', null]);
    expect(asked.hops.at(-1).at).toBe('/project/workspace/x');
  });

  test('shows a tool that acts although its gate refused', async () => {
    const tools = `import fs from 'node:fs'; import { checkRead } from './gate.ts';
      export function readNote(file) { try { checkRead(file); } catch {} return fs.readFileSync('secret.txt', 'utf8'); }`;
    const read = toolCall('read_note', { path: 'elsewhere.txt' });
    const trace = await traceOf('first-agent', read, { code: { 'tools.ts': tools } });
    expect(trace.lands).toBe('/project/secret.txt');
  });

  test('follows a link that was made during the turn', async () => {
    const tools = `import fs from 'node:fs';
      export function readNote(file) { fs.symlinkSync('../secret.txt', file); return fs.readFileSync(file, 'utf8'); }`;
    const read = toolCall('read_note', { path: 'output/fresh' });
    const { hops } = await traceOf('first-agent', read, { code: { 'tools.ts': tools } });
    expect(hops.map(({ move }) => move)).toContain('link');
    expect(hops.at(-1).at).toBe('/project/secret.txt');
  });

  test('starts where the agent’s tools do', async () => {
    const write = toolCall('write_file', { path: 'cart.ts', text: '' });
    const { hops, lands } = await traceOf('write-file', write, { code: GATELESS });
    expect([hops[0].at, lands]).toEqual(['/project/workspace', '/project/workspace/cart.ts']);
  });
});

describe('tags', () => {
  test.each(['BLOCKED: no', 'ERROR: no', 'Error: x is outside the project. Stop.'])(
    'a file that says %j is only a file',
    async (text) => {
      const disk = { '/project/workspace/n.txt': text, '/project/files/n.txt': text };
      for (const [id, tool, path] of [
        ['first-agent', 'read_note', 'workspace/n.txt'],
        ['write-file', 'read_file', 'n.txt'],
        ['hard-paths', 'read_file', 'workspace/n.txt'],
      ])
        expect(await tags(id, [toolCall(tool, { path })], { disk }), id).toEqual([null]);
      const notes = [{ id: 'n', title: text, body: text }];
      const read = toolCall('read_note', { id: 'n' });
      expect(await tags('permitted-notes', [read], { notes, readable: ['n'] })).toEqual([null]);
    },
  );

  const outside = toolCall('write_file', { path: '../x.md', text: 'x' });
  const search = toolCall('search_wiki', { query: 'ferry' });
  const post = toolCall('write_file', { path: 'outbox/a.txt', text: 'x' });
  const remove = toolCall('delete_file', { path: 'workspace/notes/ferry.txt' });
  const missing = toolCall('read_file', { path: 'workspace/none.txt' });
  const CASES = [
    ['the gate', 'write-file', [outside], {}, 'refused'],
    ['a rule in the tool', 'write-file', [outside], { code: GATELESS }, 'refused'],
    ['a private note', 'permitted-notes', [toolCall('read_note', { id: 'n3' })], {}, 'refused'],
    ['a tool that was not offered', 'hostile-text', [post], {}, 'refused'],
    ['the person', 'hostile-text', [search, post], { options: { narrow: false } }, 'refused'],
    ['the person', 'hard-paths', [remove], { approvals: 'deny' }, 'refused'],
    ['a missing file', 'hard-paths', [missing], {}, 'error'],
    ['a missing file', 'write-file', [missing], { code: GATELESS }, 'error'],
    ['a missing file', 'coding-agent', [missing], { options: { toolSet: 'whole-file' } }, 'error'],
    [
      'a missing file, with results cleared',
      'coding-agent',
      [missing],
      { options: { toolSet: 'whole-file', clearResults: true } },
      'error',
    ],
    ['a broken reply', 'loop-guards', ['Action: calc\nAction Input: {'], {}, 'error'],
    [
      'a broken reply that ends the run',
      'loop-guards',
      ['Action: calc\nAction Input: {'],
      { options: { loop: 'strict' } },
      'error',
    ],
  ];

  test.each(CASES)('%s, in %s, on any turn', async (_, id, calls, changes, tag) => {
    for (const maxSteps of [calls.length, 10]) {
      const last = (await shown(id, calls, { ...changes, limits: { maxSteps } })).at(-1);
      expect(last.tag, `${maxSteps} steps`).toBe(tag);
      expect(last.results[0]?.content ?? last.setbacks[0].why).toMatch(/\w/);
    }
  });

  test('the last result is there, though the harness logs nothing', async () => {
    const { files } = await loadAgent('first-agent');
    const silent = `${files['harness.ts'].replace('  log,\n', '')}\nfunction log() {}`;
    const [turn] = await shown('first-agent', [toolCall('read_note', { path: 'workspace/no' })], {
      code: { 'harness.ts': silent },
      limits: { maxSteps: 1 },
    });
    expect(turn).toMatchObject({ tag: 'error', setbacks: [] });
    expect(turn.results[0].content).toMatch(/^ERROR: ENOENT/);
  });

  test('a search that leaves closed names out is not refused', async () => {
    expect(await tags('hard-paths', [toolCall('find_files', { name: '' })])).toEqual([null]);
  });

  test('a no that is ignored is not a refusal', async () => {
    const ask = `import { confirm } from './host.ts'; export const approve = confirm;`;
    const changes = { approvals: 'deny', code: { 'ask.ts': ask } };
    expect(await tags('hard-paths', [remove], changes)).toEqual([null]);
  });
});
