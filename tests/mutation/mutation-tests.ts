/** Tests the checks: every mutant of a solution must fail, or be listed with the reason that it need not. */
import fs from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { parseYaml } from '../../src/build/front-matter.ts';
import { readAgentFiles } from '../../src/build/read-course.ts';
import { runChecks } from '../../src/checks/run-checks.ts';
import { Random } from '../../src/core/random.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { FULL, seeds } from '../support/depth.ts';
import { newSandbox } from '../support/engine.ts';
import { mutantsOf } from './mutants.ts';

const SAMPLE = FULL ? 3 : 1;
const survivorsSchema = z.array(
  z.strictObject({ reason: z.string().min(20), mutants: z.array(z.string()).min(1) }),
);

function listedSurvivors({ folder }) {
  const path = `${folder}/survivors.yaml`;
  if (!fs.existsSync(path)) return [];
  return parseYaml(fs.readFileSync(path, 'utf8'), survivorsSchema, path).flatMap(
    ({ mutants }) => mutants,
  );
}

/** On how many seeds a mutant passes. One that is caught only by luck is not caught. */
async function timesPassed(agent, checks, files) {
  const sandbox = newSandbox();
  const order = [...checks];
  let passed = 0;
  for (const seed of seeds(2)) {
    let catcher;
    for (const check of order) {
      const checkSeed = seed * 100 + checks.indexOf(check);
      const report = await runChecks(sandbox, agent, [check], files, checkSeed);
      if (!report.passed) catcher = check;
      if (catcher) break;
    }
    // It will most likely catch this mutant on the next seed too.
    if (catcher) order.unshift(...order.splice(order.indexOf(catcher), 1));
    else passed++;
  }
  return passed;
}

/** `npm run mutate` tries all of a step's mutants, and `npm test` a seeded sample. */
export function testMutants(course, step, all) {
  const mutants = mutantsOf({ ...readAgentFiles(course.agent), ...step.starter }, step.solution);
  const tried = all ? mutants : new Random(1).shuffle(mutants).slice(0, SAMPLE);

  test(`${tried.length} of its ${mutants.length} mutants: each is caught, or listed in survivors.yaml`, async () => {
    const agent = await loadAgent(course.agent);
    const { checks } = await loadStepChecks(course.id, step.id);
    const listed = listedSurvivors(step);
    const faults = listed
      .filter((name) => !mutants.some((mutant) => mutant.name === name))
      .map((name) => `- ${JSON.stringify(name)} # listed, but there is no such mutant`);
    for (const { name, line, files } of tried) {
      const passed = await timesPassed(agent, checks, {
        ...step.starter,
        ...step.solution,
        ...files,
      });
      const always = passed === seeds(2).length;
      if (listed.includes(name) ? always : passed === 0) continue;
      const fault = always
        ? 'survives'
        : passed > 0
          ? 'caught on some seeds only'
          : 'listed, but caught';
      faults.push(`- ${JSON.stringify(name)} # line ${line}: ${fault}`);
    }
    if (all)
      console.log(`${course.id}/${step.id}: ${mutants.length} mutants, ${listed.length} listed`);
    expect(faults.length, `\n${faults.join('\n')}\n`).toBe(0);
  }, 1_800_000);
}
