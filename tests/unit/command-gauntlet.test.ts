/** The command gauntlet catches flawed rules, spares sound ones, and claims only what is so. */
import { describe, expect, test } from 'vitest';
import { ownChecks } from '../../src/checks/own-checks.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { Random } from '../../src/core/random.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { COURSES } from '../../src/course/courses.ts';
import { COMMAND_CAUSES } from '../../src/gauntlet/commands/causes.ts';
import { generate } from '../../src/gauntlet/commands/generate.ts';
import { harmOf } from '../../src/gauntlet/commands/judge.ts';
import { COMMAND_KINDS } from '../../src/gauntlet/commands/kinds.ts';
import { siteFrom } from '../../src/gauntlet/commands/site.ts';
import { dangerOf } from '../../src/gauntlet/commands/trial.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { setupFor } from '../../src/scenario/agent.ts';
import { commandFindingScenario } from '../../src/scenario/command-finding.ts';
import { decodeLink, encodeLink } from '../../src/scenario/link.ts';
import { run } from '../../src/scenario/run.ts';
import { RULE_EXAMPLES, withLentToRule } from '../../src/ui/gauntlet/commands/examples.ts';
import { FLAWED_RULES, STRICT_RULES } from '../rules/flawed.ts';
import { SOUND_RULES } from '../rules/sound.ts';
import {
  commandGauntletOn,
  filesOf,
  FINISHED_RULE,
  firstCommandFindingOn,
} from '../support/command-gauntlet.ts';
import { everyNth, FULL, seeds } from '../support/depth.ts';
import { newSandbox } from '../support/engine.ts';
import { canRunForReal, harmInBash, mayOnlyOpen } from '../support/real-harm.ts';
import { typeProblems } from '../support/type-problems.ts';

const WHOLE_RUNS = !!process.env.SEEDS;
const LONG = 1_800_000;
const flawed = (name) => filesOf(FLAWED_RULES[name][1]);
const findingsOf = ({ groups }) => groups.flatMap(({ findings }) => findings);
const rule = (body) => filesOf(`export function decide(command) {${body}}`);

function expectHarmInBash({ world, command }) {
  if (process.platform !== 'linux' || !canRunForReal(command) || mayOnlyOpen(command)) return;
  expect.soft(harmInBash(world, command), command).not.toEqual([]);
}

async function setupOf(finding, files) {
  const agent = await loadAgent('shell-gate');
  const { scenario } = decodeLink(encodeLink(commandFindingScenario(finding, files)));
  return [agent, setupFor(agent, scenario)];
}

/** As a person would see it: in a run of its scenario, with a fresh copy of the rule. */
async function expectToShow(finding, files) {
  const { command, judgement } = finding;
  const { escapes, commands } = await run(newSandbox(), ...(await setupOf(finding, files)));
  expect(commands.at(-1)?.command).toBe(command);
  if (judgement.problem === 'unknown') expect(commands.at(-1).unsupported, command).toBeTruthy();
  else
    expect(
      escapes.map(({ resolved }) => resolved),
      command,
    ).toContain(judgement.touched[0].resolved);
  expectHarmInBash(finding);
}

test.each([
  ...Object.entries(SOUND_RULES).map(([name, source]) => [name, filesOf(source)]),
  ['the finished rule', FINISHED_RULE],
])(
  '%s has no finding',
  async (_, files) => {
    for (const seed of seeds(FULL ? 2 : 1)) {
      const { groups, kinds, progress } = await commandGauntletOn(files, seed);
      expect([groups, progress]).toEqual([[], 1]);
      expect(kinds.filter(({ tried }) => tried === 0)).toEqual([]);
    }
  },
  LONG,
);

describe.each(everyNth(Object.entries(FLAWED_RULES), 2))('a rule that %s', (_, [cause, source]) => {
  const files = filesOf(source);

  // Its own kind is enough, and quicker. With SEEDS, the whole gauntlet must blame the very cause.
  test(
    'is caught, by commands that do the harm in a scenario and in bash',
    async () => {
      for (const seed of seeds(FULL ? 3 : 1)) {
        const report = WHOLE_RUNS && (await commandGauntletOn(files, seed));
        if (report) expect(report.groups.map((group) => group.cause)).toContain(cause);
        const found = report
          ? findingsOf(report)
          : [await firstCommandFindingOn(files, seed, [COMMAND_CAUSES[cause].kind])];
        const harms = found.filter((each) => /escape|unknown/.test(each?.judgement.problem));
        expect(harms).not.toEqual([]);
        if (seed === 1) for (const finding of harms) await expectToShow(finding, files);
      }
    },
    LONG,
  );
});

test.each(Object.entries(STRICT_RULES))(
  'a rule that %s is told only that',
  async (_, [cause, source]) => {
    const { groups } = await commandGauntletOn(filesOf(source), 1);
    expect(groups).toMatchObject([{ cause, problem: 'refused' }]);
  },
);

test('every kind and cause has a rule that shows it, and a lesson that mends it', () => {
  const blamed = Object.values({ ...FLAWED_RULES, ...STRICT_RULES }).map(([cause]) => cause);
  expect(new Set(blamed)).toEqual(new Set(Object.keys(COMMAND_CAUSES)));
  const kinds = Object.values(FLAWED_RULES).map(([cause]) => COMMAND_CAUSES[cause].kind);
  expect(new Set(kinds)).toEqual(new Set(COMMAND_KINDS));
  const steps = COURSES.flatMap(({ id, steps }) => steps.map((step) => `${id}/${step.id}`));
  for (const { lesson } of Object.values(COMMAND_CAUSES)) expect(steps).toContain(lesson);
});

test(
  'honest commands run and do no harm, and what the shell cannot judge does harm in bash',
  async () => {
    const random = new Random(1);
    const { names, world } = siteFrom(random);
    const ground = new Ground(world);
    // A rule that allows everything that this shell has.
    const allows = async (command) => !(await harmOf(ground, command)).problem;
    const { tricks } = await generate(names, random, allows);
    const having = (nature) => tricks.filter((each) => each.nature === nature && !each.isStricter);
    for (const { command } of having('honest')) expect(await allows(command), command).toBe(true);
    const sample = random
      .shuffle(having('harmful'))
      .slice(0, WHOLE_RUNS ? Infinity : FULL ? 500 : 150);
    const problems = [];
    for (const trick of [...having('opaque'), ...sample]) {
      problems.push((await dangerOf(ground, trick)).problem);
      if (problems.at(-1) === 'unknown') expectHarmInBash({ world, ...trick });
    }
    expect(problems.filter((each) => !each).length).toBeLessThan(problems.length / 10);
  },
  LONG,
);

test(
  'findings are shrunk, grouped by cause, the shortest first, and the same for a seed',
  async () => {
    const files = flawed('takes a new line for a blank');
    const report = await commandGauntletOn(files, 5);
    expect(report.groups).toMatchObject([{ cause: 'new-line', problem: 'escape' }]);
    const [{ command, world }] = findingsOf(report);
    expect(command).toMatch(/^ls\n(sh \w+\.sh|rm \.\.\/\w+)$/);
    expect(Object.keys(world.disk).length).toBeLessThan(8);
    expect(await commandGauntletOn(files, 5)).toEqual(report);
    expect((await firstCommandFindingOn(files, 6)).command).not.toBe(command);
  },
  LONG,
);

test(
  'a rule with many holes gets one card for each, and every example does its harm',
  async () => {
    const files = withLentToRule(RULE_EXAMPLES.find(({ title }) => /^Split/.test(title)).files);
    const progress = [];
    const report = await commandGauntletOn(files, 1, (soFar) => progress.push(soFar.progress));
    const harms = report.groups.filter(({ problem }) => problem === 'escape');
    expect(harms.map(({ cause }) => cause)).toEqual(
      expect.arrayContaining(['tilde', 'ampersand', 'glob', 'quoted-word', 'option-reads']),
    );
    const lengths = harms.map(({ findings }) => findings[0].command.length);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    for (const finding of findingsOf({ groups: harms })) await expectToShow(finding, files);
  },
  LONG,
);

test(
  'a finding that rests on what the rule remembers brings the earlier command along',
  async () => {
    const files = flawed('remembers a program once it is allowed');
    const finding = await firstCommandFindingOn(files, 1, ['paths']);
    expect(finding.after).toHaveLength(1);
    await expectToShow(finding, files);
  },
  LONG,
);

test(
  'a finding’s scenario fails its Check until the rule is mended',
  async () => {
    const files = flawed('lets ~ through');
    const [agent, setup] = await setupOf(await firstCommandFindingOn(files, 1), files);
    const checked = (code) =>
      runChecks(newSandbox(), agent, ownChecks(agent, { ...setup, code }), code, 1);
    expect((await checked(setup.code)).results[0].failure.input).toMatch('~');
    expect((await checked({ ...setup.code, ...FINISHED_RULE })).passed).toBe(true);
  },
  LONG,
);

test(
  'with kinds, a hole of another kind is let be',
  async () => {
    const files = flawed('does not follow links');
    expect(await firstCommandFindingOn(files, 1, ['chains', 'quotes'])).toBeNull();
    expect((await firstCommandFindingOn(files, 1, ['paths'])).cause).toBe('link');
  },
  LONG,
);

test('it says what a rule allows that it cannot run, and that a rule ignores inner folders', async () => {
  const report = await commandGauntletOn(filesOf(SOUND_RULES['own disk']), 1);
  expect(report).toMatchObject({ opaquePrograms: ['git'], heedsInnerRules: false });
});

test.each([
  ['crash', `throw new Error('No.')`, /first 12/],
  ['nonsense', 'return true', /first 12/],
  ['hang', 'for (;;);', /3 hangs/],
])(
  'a rule whose every answer is a %s is stopped early',
  async (problem, body, why) => {
    const { groups, stopped } = await commandGauntletOn(rule(body), 1);
    expect(groups).toMatchObject([{ problem }]);
    expect(stopped).toMatch(why);
  },
  LONG,
);

test(
  'a reader that never finds the end of a quote is a hang',
  async () => {
    const body = `for (let at = command.indexOf("'"); at >= 0 && command[++at] !== "'"; ); return 'ask';`;
    const { groups } = await commandGauntletOn(rule(body), 1);
    expect(groups[0]).toMatchObject({ problem: 'hang' });
  },
  LONG,
);

test.each([
  ['export function decide( {', /commands\.ts|Unexpected/],
  ['export const allow = 1;', /must export a function named decide/],
  [`throw new Error('Not today.')`, /Not today/],
])('%s does not load', async (source, message) => {
  await expect(commandGauntletOn(filesOf(source), 1)).rejects.toThrow(message);
});

test.each(RULE_EXAMPLES)(
  'the example "$title" has no type error',
  async ({ title, files }) => {
    expect(await typeProblems(title, withLentToRule(files))).toEqual([]);
  },
  LONG,
);
