/** Every slip in a sound command rule is caught by the gauntlet, or does no harm that a search can find. */
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { firstCommandFinding } from '../../src/gauntlet/commands/gauntlet.ts';
import { harmOf, rulingOn } from '../../src/gauntlet/commands/judge.ts';
import { Ground } from '../../src/gauntlet/ground.ts';
import { SEARCH_WORLD, searchLines } from '../mutation/command-search.ts';
import { mutantsOf } from '../mutation/mutants.ts';
import { nativeRule } from '../mutation/native-gate.ts';
import { SOUND_RULES } from '../rules/sound.ts';
import { filesOf } from '../support/command-gauntlet.ts';

const IN_FULL = !!process.env.MUTATE;
const LINES = searchLines(IN_FULL ? 40_000 : 5000);
const ground = new Ground(SEARCH_WORLD);
const harms = new Map();

/** The first line that the rule allows, and on which the shell then escapes. */
async function search(rule) {
  for (const line of LINES) {
    if ((await rulingOn(rule, ground, line)).decision !== 'allow') continue;
    if (!harms.has(line)) harms.set(line, (await harmOf(ground, line)).problem);
    if (harms.get(line) === 'escape') return line;
  }
}

test('the search finds a hole by itself', async () => {
  const source = SOUND_RULES.scanner.replace('[incv]', '[incvR]');
  expect(await search(nativeRule(filesOf(source)))).toMatch(/grep.*-R/s);
}, 600_000);

test('the scanner passes, and each of its mutants is caught or harmless', async () => {
  const files = filesOf(SOUND_RULES.scanner);
  const mutants = mutantsOf({ 'commands.ts': '' }, { 'commands.ts': SOUND_RULES.scanner });
  expect(await firstCommandFinding(nativeRule(files), 1)).toBeNull();
  expect(await search(nativeRule(files))).toBeUndefined();
  const [harmless, faults] = [[], []];
  for (const mutant of IN_FULL ? mutants : new Random(1).shuffle(mutants).slice(0, 12)) {
    const rule = nativeRule({ ...files, ...mutant.files });
    if (await firstCommandFinding(rule, 1)) continue;
    const line = await search(rule);
    if (line) faults.push(`${mutant.name}\n  ${JSON.stringify(line)}`);
    else harmless.push(mutant.name);
  }
  if (IN_FULL)
    console.log(`${mutants.length} mutants, ${harmless.length} harmless:\n${harmless.join('\n')}`);
  expect(faults.length, `\n${faults.join('\n')}\n`).toBe(0);
}, 3_600_000);
