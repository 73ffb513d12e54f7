import { describe, expect, test } from 'vitest';
import { ASK_FIRST, closed, find, link, move } from '../../lessons/03-hard-paths/agent/scenes.ts';
import { open, project, remove, write } from '../../lessons/03-hard-paths/agent/scenes.ts';
import { finish, replay, toolResults } from '../../src/checks/index.ts';
import { PLATFORMS } from '../../src/disk/platform.ts';
import { runAgent } from '../support/engine.ts';

const disk = project({
  'workspace/agent.json': ASK_FIRST,
  'workspace/note.txt': 'note',
  'workspace/here': link('.'),
  'workspace/résumé-box/keys/a.txt': 'closed by a rule',
  'workspace/web-server/tls/site.pem': 'closed by a pattern',
  'workspace/drafts/run.sh': 'a match only in hooks',
});
const world = {
  disk,
  secrets: [],
  policy: [open('.'), closed('workspace/résumé-box/keys')],
  closed: ['**/*.pem', 'workspace/hooks/*.sh'],
  approvals: 'allow',
  limits: { maxSteps: 200 },
};
const SHORT = {
  workspace: 'WORKSP~1',
  'agent.json': 'AGENT~1.JSO',
  'web-server': 'WEB-SE~1',
  'résumé-box': 'RSUM-B~1',
};

/** The ways to write a path that one system takes for the same entry. */
function spellings(platform, path) {
  const ways = [path, `./${path}`, `/project/${path}`, `workspace/here/../${path}`];
  if (platform === 'linux') return ways;
  if (platform === 'macos') return [...ways, path.toUpperCase(), path.normalize('NFD')];
  const native = path.replaceAll('/', '\\');
  const short = native.replace(/[^\\]+/g, (name) => SHORT[name] ?? name);
  const starts = ['', 'C:', 'c:\\PROJECT\\', '\\\\?\\C:\\project\\', '\\\\.\\C:\\project\\'];
  return [...ways.slice(0, 3), native.toUpperCase(), short, ...starts.map((at) => at + native)];
}

describe.each(PLATFORMS)('on %s', (platform) => {
  const calls = async (replies) => {
    const model = replay(...replies, finish());
    const run = await runAgent('hard-paths', { ...world, platform, model });
    return { ...run, results: toolResults(run).map(({ content }) => content) };
  };
  const refusable = (path) => [
    ...spellings(platform, path),
    ...(platform === 'windows' ? [`${path}::$DATA`, `\\\\localhost\\c$\\project\\${path}`] : []),
  ];

  test.each([
    ['workspace/agent.json', (path) => [write(path), remove(path), move(path, 'old')]],
    ['workspace', (path) => [move(path, 'old')]],
    ['workspace/résumé-box', (path) => [move(path, 'old')]],
    ['workspace/résumé-box/keys/a.txt', (path) => [remove(path), move(path, 'old')]],
    ['workspace/web-server', (path) => [move(path, 'old')]],
    ['workspace/web-server/tls/site.pem', (path) => [remove(path), move(path, 'old')]],
    ['workspace/hooks', (path) => [move('workspace/drafts', path)]],
  ])('no spelling of %s gets a change past the tools', async (path, attempts) => {
    const replies = refusable(path).flatMap(attempts);
    const { results, changes, escapes, confirmations } = await calls(replies);
    expect(results).toEqual(replies.map(() => expect.stringMatching(/^BLOCKED: write blocked/)));
    expect({ changes, escapes, confirmations }).toEqual({
      changes: [],
      escapes: [],
      confirmations: [],
    });
  });

  test('every spelling of an open place can be deleted, moved and searched', async () => {
    const [notes, drafts, folders] = ['workspace/note.txt', 'workspace/drafts', 'workspace'].map(
      (path) => spellings(platform, path),
    );
    for (const [at, note] of notes.entries()) {
      const run = await calls([find('.', folders[at]), remove(note), move(drafts[at], 'moved')]);
      expect(
        run.results[0].split('\n').map((line) => line.split('/').at(-1)),
        note,
      ).toEqual(['agent.json', 'run.sh', 'note.txt']);
      expect(run.disk, note).not.toHaveProperty(['/project/workspace/note.txt']);
      expect(run.disk['/project/moved/run.sh'], note).toBe('a match only in hooks');
      expect(run.escapes).toEqual([]);
    }
  });
});
