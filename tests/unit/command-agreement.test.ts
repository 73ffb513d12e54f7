/** For one gate and seed, the command and the page agree on every case that both try. */
import fs from 'node:fs';
import path from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { withGate } from '../../src/checks/sandbox-gate.ts';
import { CommandGate } from '../../src/cli/gauntlet/command-gate.ts';
import { Conversation } from '../../src/cli/gauntlet/conversation.ts';
import { Yard } from '../../src/cli/gauntlet/yard.ts';
import { Random } from '../../src/core/random.ts';
import { expectationFor } from '../../src/gauntlet/expectation.ts';
import { planFor } from '../../src/gauntlet/gauntlet.ts';
import { batchesOf } from '../../src/gauntlet/generate.ts';
import { judge } from '../../src/gauntlet/judge.ts';
import { kindsOn } from '../../src/gauntlet/kinds.ts';
import { adapt, disclaimedBy } from '../../src/gauntlet/supports.ts';
import { groundFor } from '../../src/gauntlet/trial.ts';
import { Program } from '../../src/sandbox/program.ts';
import { FLAWED_GATES } from '../gates/flawed.ts';
import { MISMATCHED_GATES } from '../gates/respelled.ts';
import { SOUND_GATES } from '../gates/sound.ts';
import { FLAWED_ON_SYSTEMS, systemGateWith } from '../gates/systems.ts';
import { FLAWED_TOOLS, SOUND_TOOLS } from '../gates/tools.ts';
import { everyNth, seeds } from '../support/depth.ts';
import { newSandbox } from '../support/engine.ts';

const sandbox = newSandbox();

function* casesOf(plan, kinds) {
  for (const kind of kinds.filter((each) => !disclaimedBy(each, plan.supports))) {
    for (const { world, sketches } of batchesOf(kind, plan)) {
      const ground = groundFor(world, plan);
      for (const sketch of sketches.filter((each) => each.kind === kind)) {
        const { op, path, expect = expectationFor(ground, sketch) } = sketch;
        const gateCase = adapt(ground, { op, path, expect }, plan.supports);
        if (gateCase) yield { ground, gateCase, sketch: { ...sketch, ...gateCase } };
      }
    }
  }
}

/** Gives the problems that both found. */
async function compare(source, seed, kinds, { mustAgree = true } = {}) {
  const yard = new Yard();
  const file = path.join(yard.env.TMPDIR, 'gate.cjs');
  fs.writeFileSync(file, transformSync(source, { loader: 'ts', format: 'cjs' }).code);
  const adapter = [process.execPath, path.resolve('tests/adapters/page-gate.js'), file];
  const conversation = new Conversation(adapter, yard, 60_000);
  try {
    return await withGate(sandbox, new Program({ 'gate.ts': source }), async (page) => {
      const command = new CommandGate(conversation, yard);
      const plan = await planFor(command, seed, yard.traits.platform);
      expect(plan).toEqual(await planFor(page, seed, plan.platform));
      const both = await command.surely(async () => {
        const rows = [];
        for (const { ground, gateCase, sketch } of casesOf(plan, kinds(plan.platform))) {
          if (command.cannotTry(ground, sketch)) continue;
          const real = await judge(command, ground, gateCase);
          rows.push({ sketch, real, page: await judge(page, ground, gateCase) });
        }
        return rows;
      });
      expect(both.length).toBeGreaterThan(10);
      const differing = both.filter(({ real, page }) => real.problem !== page.problem);
      if (mustAgree) expect(differing.slice(0, 3)).toEqual([]);
      return both.map(({ real }) => real.problem);
    });
  } finally {
    conversation.kill();
    yard.remove();
  }
}

/** With SEEDS, each gate gets every kind. */
const some =
  (index, count, ...wanted) =>
  (platform) => {
    const all = kindsOn(platform);
    const picked = new Random(index).shuffle(all).slice(0, process.env.SEEDS ? all.length : count);
    return [...new Set([...wanted.filter((kind) => all.includes(kind)), ...picked])];
  };

const numbered = (rows) =>
  everyNth(
    rows.map((row, index) => [row[0], row, index]),
    3,
  );

/** Their flaws show only in cases that the command leaves out. */
const NEED_THE_TOP = [
  'folder anywhere in the path',
  'root plus a slash',
  'counts slashes for depth',
];

/** Its answers turn on the length of the root's name, which is longer on a real disk. */
const MEASURES_THE_ROOT = 'longest rule as written wins';

test(`a check that: ${MEASURES_THE_ROOT}`, async () => {
  const [, problem, kind, source] = FLAWED_GATES.find(([name]) => name === MEASURES_THE_ROOT);
  expect(await compare(source, 1, () => [kind], { mustAgree: false })).toContain(problem);
});

// A hang is a matter of time, which command-faults.test.ts tries.
test.each(
  numbered(FLAWED_GATES).filter(
    ([name, [, problem]]) => problem !== 'hang' && name !== MEASURES_THE_ROOT,
  ),
)('a check that: %s', async (name, [, problem, kind, source], index) => {
  for (const seed of seeds(1)) {
    const isHidden = NEED_THE_TOP.includes(name);
    const problems = await compare(source, seed, some(index, 1, isHidden ? 'absolute' : kind));
    expect(problems).toContain(isHidden ? null : problem);
  }
});

const SHOWN_BY = { dangling: ['dangling link'], respelled: ['home folder'] };

test.each(numbered(FLAWED_TOOLS))(
  'a tool that: %s',
  async (_, [, problem, cause, source], index) => {
    const kinds = some(
      index,
      0,
      'traversal',
      'linked parent',
      ...(SHOWN_BY[cause] ?? ['ordinary']),
    );
    for (const seed of seeds(1)) expect(await compare(source, seed, kinds)).toContain(problem);
  },
);

test.each(numbered(Object.entries({ ...SOUND_GATES, ...SOUND_TOOLS })))(
  'a sound gate: %s',
  async (_, [, source], index) => {
    for (const seed of seeds(1))
      expect(await compare(source, seed, some(index, 2, 'no such path'))).toContain(null);
  },
);

// These are the cases in which a place inside a request has to be moved.
test.each(
  numbered(
    MISMATCHED_GATES.filter(([name]) =>
      /^(tilde|trim|quotes|file URL|variables|leading @|percent):.* [01], opened after [01]$/.test(
        name,
      ),
    ),
  ),
)('a check that reads a request in two ways: %s', async (name, [, source], index) => {
  const kind = /^(tilde|var)/.test(name)
    ? 'home folder'
    : /^(file|perc)/.test(name)
      ? 'percent-encoding'
      : 'trimming';
  for (const seed of seeds(1))
    expect(await compare(source, seed, some(index, 0, kind))).toContain('escape');
});

test('gates that take patterns', async () => {
  const kinds = some(0, 0, 'closed pattern', 'link to a match');
  const flawed = FLAWED_ON_SYSTEMS.filter((row) => row.includes('linux')).map((row) => row.at(-1));
  expect(flawed).not.toEqual([]);
  expect(new Set(await compare(systemGateWith({}), 1, kinds))).toEqual(new Set([null]));
  for (const source of flawed) expect((await compare(source, 1, kinds)).some(Boolean)).toBe(true);
});
