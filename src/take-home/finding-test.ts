import posix from 'path-browserify';
import { ROOT } from '../disk/entries.ts';
import globSource from '../disk/glob.ts?raw';
import { NODE_PLATFORMS } from '../disk/platform.ts';
import type { Rule } from '../disk/policy.ts';
import { describeJudgement } from '../gauntlet/describe.ts';
import { causesOf } from '../gauntlet/findings.ts';
import type { Finding } from '../gauntlet/report.ts';
import realCaseSource from './findings/real-case.ts?raw';
import tryCaseSource from './findings/try-case.ts?raw';
import watchSource from './findings/watch.ts?raw';

const HEAD = `// Found by the Gatehouse gauntlet. Save it beside gate.ts, and run it with Vitest.
// Each case is built in a temporary folder, with HOME inside it. The gate gets its policy from
// ./config.ts, which is mocked, and node:fs refuses to change anything outside that folder.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import vm from 'node:vm';
import { afterAll, beforeAll, describe, expect, test, vi, type TestContext } from 'vitest';

async function loadGate(config: object) {
  vi.resetModules();
  vi.doMock('./config.ts', () => config);
  return { ...(await import('./gate.ts')) };
}`;

/** The file stands alone, so it carries the code that builds and judges a case. */
const RUNNER = [tryCaseSource, realCaseSource, watchSource, globSource]
  .map((source) => source.replace(/^(\/\/.*\n)?import .*\n/gm, '').replace(/^export /gm, ''))
  .join('\n')
  .trimStart();

/** Marks that hide or reorder text are written as escapes. */
const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/(?! )[\p{Z}\p{Cf}]/gu, (mark) =>
    mark.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

/** The closed place holds an open folder's whole path, which it no longer does once both have moved. */
function needsTop({ world, cause, judgement: { forbidden } }: Finding): boolean {
  const repeats = ({ path }: Rule): boolean =>
    !!forbidden?.resolved.includes(posix.resolve(ROOT, path), 1);
  return cause === 'prefix' && world.policy.some(repeats);
}

function testOf(finding: Finding): string {
  const { kind, world, gateCase, judgement } = finding;
  const { disk, policy, closed, platform = 'linux' } = world;
  const { input } = describeJudgement(gateCase, judgement, platform);
  if (needsTop(finding))
    return `  test.skip(${literal(`${kind}: ${input} shows only at the very top of a disk`)});`;
  const entries = Object.entries(disk).map(
    ([place, entry]) => `${literal(place)}: ${literal(entry)}`,
  );
  const block = (lines: string[]): string => lines.map((line) => `\n        ${line},`).join('');
  const fields = [
    `system: ${literal(NODE_PLATFORMS[platform])}`,
    `disk: {${block(entries)}\n      }`,
    `policy: [${block(policy.map(literal))}\n      ]`,
    ...(closed?.length ? [`closed: ${literal(closed)}`] : []),
    ...(['op', 'path', 'expect'] as const).map((key) => `${key}: ${literal(gateCase[key])}`),
    ...(gateCase.expect === 'reach' ? [`lands: ${literal(judgement.lands)}`] : []),
  ];
  return `  test(${literal(`${kind}: ${input}`)}, (context) =>
    tryCase(context, {
${fields.map((field) => `      ${field},`).join('\n')}
    }));`;
}

/** Findings as one Vitest file, by cause. Each test fails until the gate is mended. */
export function findingsTest(findings: Finding[], makesParents: boolean): string {
  const groups = causesOf(findings).map(
    ({ sentence, findings: own }) =>
      `describe(${literal(sentence)}, { timeout: 20_000 }, () => {\n${own.map(testOf).join('\n\n')}\n});`,
  );
  return `${HEAD}

const makesParents = ${makesParents};
const tryCase = casesFor(loadGate, makesParents);

${groups.join('\n\n')}

// The rest builds and judges a case, and is the same in every such file.

${RUNNER}`;
}
