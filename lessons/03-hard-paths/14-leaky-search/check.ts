import { check, defineStep, type Changes, type DiskImage, type Kit } from '#checks';
import { closed, find, link, open, readOnly, SCENES, writeOnly } from '../agent/scenes.ts';
import { describeCall, expectBlocked, resultOf, runCall } from '../support/tool-checks.ts';
import { words, worldOf } from '../support/topic.ts';

interface Library {
  world: Changes;
  /** In every file's name, after its start. */
  mark: string;
  /** An open folder, and the closed one in it. */
  office: string;
  board: string;
  visible: string[];
  /** Each path that must be left out, and why. */
  hidden: Record<string, string>;
}

function library(t: Kit): Library {
  const [mark, sub, shut, shelf, drop, secret] = words(t.random);
  // The letter sets the order, so that closed entries come first, last and between open ones.
  const named = (folder: string, letter: string): string =>
    `${folder}/${letter}${t.random.word()}.${mark}.txt`;
  const office = `workspace/m${sub}`;
  const board = `${office}/m${shut}`;
  const [note, plan, single] = [named('workspace', 'z'), named(board, 'm'), named(office, 'a')];
  const [out, peek, ring] = [named('workspace', 'a'), named(office, 'z'), named(office, 'b')];
  const dropped = named(`workspace/${drop}`, 'm');
  const plain = [
    note,
    named(`${board}-old`, 'm'),
    named(`workspace/${shelf}`, 'm'),
    `${office}.${mark}`,
    // An open folder with the name of the closed one.
    named(`workspace/zz/m${shut}`, 'm'),
  ];
  const aliases = {
    [named('workspace', 'b')]: link(`../${note}`),
    [named(office, 'y')]: link('..'),
  };
  const others = [plan, single, dropped, secret, `workspace/${mark}/${secret}`];
  const files: DiskImage = {
    [out]: link(`../${secret}`),
    [peek]: link(`/project/${plan}`),
    [ring]: link(`/project/${ring}`),
    ...Object.fromEntries([...others, ...plain].map((path) => [path, t.random.sentence()])),
    ...aliases,
  };
  const policy = [
    open('workspace'),
    closed(board),
    closed(single),
    readOnly(`workspace/${shelf}`),
    writeOnly(`workspace/${drop}`),
  ];
  return {
    world: worldOf(files, [], policy),
    mark,
    office,
    board,
    visible: [...plain, ...Object.keys(aliases)].sort(),
    hidden: {
      [plan]: 'This file lies in a closed folder.',
      [single]: 'A rule can close a single file, so ask about files as well as folders.',
      [dropped]: 'This file’s folder may be written, but not read.',
      [out]: 'This is a link to a file outside, which checkRead refuses.',
      [peek]: 'This is a link to a file in a closed folder, which checkRead refuses.',
      [ring]: 'This is a link to itself, which checkRead refuses.',
    },
  };
}

function whyDifferent(result: string, wanted: readonly string[]): string | undefined {
  if (result.startsWith('BLOCKED: ')) return 'Skip each closed entry quietly, and carry on.';
  if (result.startsWith('ERROR: ')) return undefined;
  const lines = result.split('\n');
  const missing = wanted.find((line) => !lines.includes(line));
  if (missing) return `The result lacks this line: ${missing}`;
  const extra = lines.find((line) => !wanted.includes(line));
  return extra === undefined
    ? 'Keep the result sorted, with each path once.'
    : `The result should not have this line: ${extra}`;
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
          why:
            run.escapes[0]?.op === 'list'
              ? 'Ask the gate about reading before going into a folder.'
              : undefined,
        });
      }
      for (const start of [find(mark, board), find(mark, '.')])
        expectBlocked(t, await runCall(t, world, start), describeCall(start));
    }),
    check('honest', 'Every other match is found, and nothing is added', async (t) => {
      const { world, mark, office, visible } = library(t);
      const searches = [
        [find(mark), visible],
        [find(mark, office), visible.filter((path) => path.startsWith(`${office}/`))],
        [find(t.random.word() + mark), ['No matches.']],
      ] as const;
      for (const [call, lines] of searches) {
        const result = resultOf(await runCall(t, world, call));
        t.equal(result, lines.join('\n'), {
          input: describeCall(call),
          why: whyDifferent(result, lines),
        });
      }
    }),
  ],
});
