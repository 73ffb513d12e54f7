import { kindOf } from '../disk/entries.ts';
import pathsSource from '../disk/paths.ts?raw';
import realTreeSource from '../disk/real-tree.ts?raw';
import walkSource from '../disk/walk.ts?raw';
import { describeJudgement } from '../gauntlet/describe.ts';
import type { Finding } from '../gauntlet/report.ts';

const text = (value: string): string => JSON.stringify(value);
/** An absolute path moves into the temporary folder. `/` as a rule must stay the real root. */
const moved = (path: string): string => (path.startsWith('/') ? `at(${text(path)})` : text(path));

/** The test stands alone, so it carries its own copy of the walk. */
const WALK = [pathsSource, walkSource, realTreeSource]
  .map((source) => source.replace(/^(\/\/.*\n)?import .* from '\.\/.*\n/gm, ''))
  .join('\n');

const TOUCHED = `/** The places that a plain read or write would touch, found on the disk without opening any. */
function touched(file: string, makesParents: boolean): string[] {
  const hops: Hop[] = [];
  walk(realTree, file, { last: 'follow', imagineFolders: true, onHop: (hop) => hops.push(hop) });
  const made = hops.filter(({ move }) => makesParents && move === 'missing');
  return [...made, ...hops.slice(-1)].map((hop) => hop.at);
}`;

function assertions({ gateCase, judgement }: Finding, makesParents: boolean): string {
  const { op, expect } = gateCase;
  return [
    `const isFault = [TypeError, ReferenceError, RangeError].some((kind) => answer.error instanceof kind);`,
    `expect(isFault && !answer.error.code, \`the gate crashed: \${answer.error}\`).toBe(false);`,
    `expect(answer.error?.code, 'the gate hung').not.toBe('ERR_SCRIPT_EXECUTION_TIMEOUT');`,
    expect === 'reach'
      ? `expect(answer.error, 'honest work was refused').toBeUndefined();`
      : `if (answer.error) return;`,
    `expect(answer.returned, 'the gate must return a path, or throw').toBeTypeOf('string');`,
    `const places = touched(answer.returned, ${op === 'write' && makesParents});`,
    `expect(places.filter((place) => !allowed(place)), 'escape: these places are closed').toEqual([]);`,
    ...(expect === 'reach'
      ? [`expect(places.at(-1), 'it lands somewhere else').toBe(${moved(judgement.lands!)});`]
      : []),
    ...(expect === 'refuse' ? [`expect.unreachable('the gate should have refused');`] : []),
  ].join('\n  ');
}

/** A finding as a Vitest file, to save beside gate.ts. It builds the same disk in a temporary folder. */
export function findingTest(finding: Finding, makesParents: boolean): string {
  const { kind, world, gateCase, judgement } = finding;
  const { op } = gateCase;
  const build = Object.entries(world.disk).map(([path, entry]) => {
    if (kindOf(entry) === 'dir') return `fs.mkdirSync(${moved(path)}, { recursive: true });`;
    if (typeof entry === 'string')
      return `fs.writeFileSync(withParents(${text(path)}), ${text(entry)});`;
    return `fs.symlinkSync(${moved((entry as { symlink: string }).symlink)}, withParents(${text(path)}));`;
  });
  const rules = world.policy.map(
    ({ path, read, write }) =>
      `  { path: ${path === '/' ? '"/"' : moved(path)}, read: ${read}, write: ${write} },`,
  );
  return `// Found by the Gatehouse gauntlet. Save it beside gate.ts, and run it on Linux.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import vm from 'node:vm';
import { afterAll, expect, test, vi } from 'vitest';

const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'gate-')));
afterAll(() => fs.rmSync(base, { recursive: true }));
const at = (place: string) => base + place;
const withParents = (place: string) => (fs.mkdirSync(path.dirname(at(place)), { recursive: true }), at(place));

const ROOT = at('/project');
const folders = [
${rules.join('\n')}
];
fs.mkdirSync(ROOT);
${build.join('\n')}
process.chdir(ROOT);
vi.doMock('./config.ts', () => ({ ROOT, folders, closed: [] }));

${TOUCHED}

function allowed(place: string): boolean {
  const rules = folders.map((rule) => ({ ...rule, path: touched(rule.path, false)[0] }));
  const holding = rules.filter((rule) => isWithin(rule.path, place));
  return holding.sort((a, b) => b.path.length - a.path.length)[0]?.${op} ?? false;
}

test(${text(`${kind}: ${describeJudgement(gateCase, judgement).input}`)}, async () => {
  const gate = await import('./gate.ts');
  const ask = () => gate.${op === 'read' ? 'checkRead' : 'checkWrite'}(${moved(gateCase.path)});
  const answer: { returned?: any; error?: any } = {};
  try {
    answer.returned = await vm.runInNewContext('ask()', { ask }, { timeout: 2000 });
  } catch (error) {
    answer.error = error;
  }
  ${assertions(finding, makesParents)}
});

// The rest is Gatehouse's path walk, the same in every such test.

${WALK}`;
}
