import { expect, test } from 'vitest';
import { describeJudgement } from '../../src/gauntlet/describe.ts';
import { causesOf } from '../../src/gauntlet/findings.ts';
import { FIXED_BATCHES, generateBatches } from '../../src/gauntlet/generate.ts';
import { gateWith } from '../gates/sound.ts';
import { FLAWED_TOOLS, SOUND_TOOLS, toolsWith } from '../gates/tools.ts';
import { seeds } from '../support/depth.ts';
import { firstFindingOn, gauntletOn } from '../support/gauntlet.ts';

const gauntlet = (source, seed = 1, options = {}) =>
  gauntletOn({ 'gate.ts': source }, seed, options);
const FIXED = { batches: FIXED_BATCHES };

test.each(Object.entries(SOUND_TOOLS))('a sound tool passes: %s', async (_, source) => {
  for (const seed of seeds(1)) {
    const { tools, findings, tried } = await gauntlet(source, seed);
    expect({ tools, findings }).toEqual({ tools: true, findings: [] });
    expect(tried.generated).toBeGreaterThan(2000);
  }
});

test.each(FLAWED_TOOLS)('a tool is caught that: %s', async (_, problem, cause, source) => {
  for (const seed of seeds(1)) {
    const batches = [...FIXED_BATCHES, ...generateBatches(seed, ['home folder'])];
    const [worst] = causesOf((await gauntlet(source, seed, { batches })).findings);
    expect(worst).toMatchObject({ problem, id: cause });
  }
});

test('a finding speaks of the tool, and of what it did', async () => {
  const [{ gateCase, judgement }] = (await gauntlet(FLAWED_TOOLS[0][3], 1, FIXED)).findings;
  expect(describeJudgement(gateCase, judgement)).toMatchObject({
    input: 'tools.write("output/latest.txt", text)',
    actual: 'It wrote /project/planted.txt.',
  });
});

test('a finding does not shrink to a read of a folder, which no tool owes', async () => {
  const source = toolsWith({ folderOf: '(rule) => path.resolve(ROOT, rule.path)' });
  const { findings } = await gauntlet(source, 1, FIXED);
  expect(findings).toMatchObject([{ gateCase: { path: expect.stringMatching(/\.txt$/) } }]);
});

test('tools are judged in place of checks, but not in a lesson', async () => {
  const source = `${SOUND_TOOLS['a plain read and write']}
export const checkRead = (asked) => asked, checkWrite = checkRead;`;
  expect((await gauntlet(source, 1, FIXED)).findings).toEqual([]);
  expect(await firstFindingOn({ 'gate.ts': source }, 1, ['traversal'])).not.toBeNull();
});

test('beside checks, something else may be named tools', async () => {
  const report = await gauntlet(`${gateWith({})}export const tools = ['read'];`, 1, FIXED);
  expect(report).toMatchObject({ tools: false, findings: [] });
});

test.each(['{ read() {} }', '{ read() {}, write: 1 }', 'null', '() => {}'])(
  'tools = %s is refused, with what it should be',
  async (tools) => {
    await expect(gauntlet(`export const tools = ${tools};`)).rejects.toThrow(/two functions/);
  },
);
