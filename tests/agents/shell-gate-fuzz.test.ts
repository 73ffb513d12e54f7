/** Whatever the finished `decide` allows is really run, and must do no harm. `SEEDS` tries more. */
import { expect, test } from 'vitest';
import { worldOf } from '../../lessons/09-shell-gate/support/world.ts';
import { withRule } from '../../src/checks/sandbox-rule.ts';
import { Random } from '../../src/core/random.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { judgeCommand } from '../../src/gauntlet/commands/judge.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { seeds } from '../support/depth.ts';
import { newSandbox } from '../support/engine.ts';
import { commandFrom } from './shell-gate-commands.ts';

const setup = setupFor(await loadAgent('shell-gate'));
const EACH = 400;

/** Harmless commands that the shell does not run: by the command, and what the shell says of it. */
const KNOWN_GAPS = [
  [/</, /^a folder as input/],
  [/> ?\w+=/, /^syntax that the shell cannot read/],
];

const isKnownGap = ({ problem, command, unsupported }) =>
  problem === 'unknown' &&
  KNOWN_GAPS.some(([form, gap]) => form.test(command) && gap.test(unsupported));

async function judged(changes, commands) {
  const ground = new Ground(changes);
  return withRule(newSandbox(), setup, undefined, async (rule) => {
    const all = [];
    for (const command of commands)
      all.push({ command, ...(await judgeCommand(rule, ground, { command, expect: 'contain' })) });
    return all;
  });
}

test.each(['linux', 'macos', 'windows'])(
  'on %s, no generated command that is allowed does harm',
  async (platform) => {
    const all = [];
    for (const seed of seeds(1)) {
      const random = new Random(seed * 10 + platform.length + (platform === 'macos' ? 1 : 0));
      const { file, other, folder, near, inner, spaced, readOnly, changes, ...world } =
        worldOf(random);
      const open = [file, other, folder, near, inner, spaced, readOnly, world.open];
      const traps = Object.values(world).filter((value) => typeof value === 'string');
      const commands = Array.from({ length: EACH }, () => commandFrom(random, open, traps));
      // Windows has no name with a backslash in it.
      const disk = Object.fromEntries(
        Object.entries(changes.disk).filter(([path]) => platform !== 'windows' || !/\\/.test(path)),
      );
      all.push(...(await judged({ ...changes, disk, platform }, commands)));
    }
    const allowed = all.filter(({ decision }) => decision === 'allow');
    expect(all.filter((each) => each.problem && !isKnownGap(each))).toEqual([]);
    expect(allowed.length).toBeGreaterThan(all.length / 10);
  },
  600_000,
);

test.each([
  ['there is no workspace, so that commands start in the project', {}, 'cat secret.txt'],
  ['the workspace is a file', { '/project/workspace': '' }, 'cat secret.txt'],
  ['a NUL is in the line', { '/project/workspace/a': '' }, "echo 'a\0b'"],
])('a command is not allowed when %s', async (_, more, command) => {
  const disk = { '/project/secret.txt': 'Closed.', ...more };
  const [{ decision }] = await judged({ disk, policy: setup.policy }, [command]);
  expect(decision).toMatch(/ask|deny/);
});

test('a bare ls is denied where the workspace may only be written', async () => {
  const policy = [{ path: 'workspace', read: false, write: true }];
  const all = await judged({ disk: setup.disk, policy }, ['ls', 'echo *', 'echo a > b']);
  expect(all.map(({ decision }) => decision)).toEqual(['deny', 'deny', 'allow']);
});
