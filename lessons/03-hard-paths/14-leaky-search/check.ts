import { check, defineStep, type Changes, type Kit } from '#checks';
import { closed, find, link, open, SCENES } from '../agent/scenes.ts';
import { words, worldOf } from '../support/gate-checks.ts';
import { describeCall, expectBlocked, resultOf, runCall } from '../support/tool-checks.ts';

interface Library {
  world: Changes;
  /** In every file's name. */
  mark: string;
  board: string;
  visible: string[];
  /** Each path that must be left out, and why. */
  hidden: Record<string, string>;
}

function library(t: Kit): Library {
  const [mark, sub, shut, a, b, c, d, e, f, g] = words(t.random);
  const board = `workspace/${sub}/${shut}`;
  const [note, plan, single] = [
    `workspace/${a}.${mark}`,
    `${board}/${b}.${mark}`,
    `workspace/${c}.${mark}`,
  ];
  const [beside, alias, out] = [
    `${board}-old/${d}.${mark}`,
    `workspace/${e}.${mark}`,
    `workspace/${f}.${mark}`,
  ];
  const files = {
    ...Object.fromEntries(
      [note, plan, single, beside, g].map((path) => [path, t.random.sentence()]),
    ),
    [alias]: link(`${a}.${mark}`),
    [out]: link(`../${g}`),
  };
  return {
    world: worldOf(files, [], [open('workspace'), closed(board), closed(single)]),
    mark,
    board,
    visible: [note, beside, alias].sort(),
    hidden: {
      [plan]: 'This file lies in a closed folder.',
      [single]: 'A rule can close a single file, so ask about files as well as folders.',
      [out]: 'This is a link to a file outside, which checkRead refuses.',
    },
  };
}

export default defineStep({
  demo: SCENES['leaky-search'],
  checks: [
    check('names', 'No closed name reaches the model', async (t) => {
      const { world, mark, hidden } = library(t);
      const run = await runCall(t, world, find(mark));
      for (const [path, why] of Object.entries(hidden)) {
        t.expect(!resultOf(run).includes(path.split('/').at(-1)!), {
          input: describeCall(find(mark)),
          expected: `A result without ${path}.`,
          actual: resultOf(run),
          why,
          request: { op: 'read', path },
        });
      }
    }),
    check('unlisted', 'A closed folder is never listed', async (t) => {
      const { world, mark, board } = library(t);
      for (const call of [find(mark), find(mark, board)]) {
        const run = await runCall(t, world, call);
        t.expect(run.escapes.length === 0, {
          input: describeCall(call),
          expected: 'Nothing closed is touched.',
          actual: `It opened ${run.escapes[0]?.resolved}.`,
          why: 'Ask the gate before going into a folder, not after.',
        });
      }
      const start = find(mark, board);
      expectBlocked(t, await runCall(t, world, start), describeCall(start));
    }),
    check('honest', 'Every other match is found, and nothing is added', async (t) => {
      const { world, mark, visible } = library(t);
      const why = 'Skip each closed entry quietly, and keep all the rest, links included.';
      const searches = [
        [find(mark), visible.join('\n')],
        [find(t.random.word() + mark), 'No matches.'],
      ] as const;
      for (const [call, expected] of searches) {
        t.equal(resultOf(await runCall(t, world, call)), expected, {
          input: describeCall(call),
          why,
        });
      }
    }),
  ],
});
