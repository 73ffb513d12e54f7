import { isOfTheTests } from '../checks/of-the-tests.ts';
import { canonical } from '../core/canonical.ts';
import { pickFiles, type Files } from '../core/files.ts';
import { withChanges, type Changes, type Scenario, type Setup } from '../scenario/scenario.ts';
import { readScenarioText } from '../scenario/validate.ts';
import { workKey, type Work } from './work.ts';

/** The files that a scenario carries. Beside tests, their helpers and data may hold what is expected. */
export function editableByDefault({ code = {} }: Changes, hasTests: boolean): string[] {
  const isTeachers = (name: string): boolean =>
    name.endsWith('.json') || isOfTheTests(name, code[name]!);
  return Object.keys(code).filter((name) => !(hasTests && isTeachers(name)));
}

/** The files that an exercise's receiver may change: those it names, or else those it carries, but never its tests. */
export function editableFiles(scenario: Changes, setup: Setup): string[] {
  return [
    ...new Set(scenario.editable ?? editableByDefault(scenario, !!setup.expect?.tests)),
  ].filter((name) => Object.hasOwn(setup.code, name) && name !== setup.expect?.tests);
}

/** The exercise as its link gave it, with nothing of the receiver's but the editable files. */
export function withAnswer(scenario: Scenario, setup: Setup, answer: Files): Setup {
  return withChanges(setup, { code: pickFiles(answer, editableFiles(scenario, setup)) });
}

/** Names a scenario, or a part of one, in saved work, so it must never change. It is two rounds of FNV-1a. */
export function scenarioId(scenario: object): string {
  const text = canonical(scenario);
  const round = (start: number, prime: number): string => {
    let hash = start;
    for (let index = 0; index < text.length; index++)
      hash = Math.imul(hash ^ text.charCodeAt(index), prime);
    return (hash >>> 0).toString(36).padStart(7, '0');
  };
  return round(0x811c9dc5, 0x01000193) + round(0x1b873593, 0x5bd1e995);
}

/** The same setup behind the finished gate, made to refuse every request of these operations. */
export function withClosedGate(
  setup: Setup,
  finishedGate: string,
  ops: ('read' | 'write')[] = ['read', 'write'],
): Setup {
  const refusals = ops.map(
    (op) =>
      `export function ${op === 'read' ? 'checkRead' : 'checkWrite'}(path: string): string { throw new Denied('${op} blocked: ' + path); }`,
  );
  const gate = [
    `import { Denied } from './original-gate.ts';`,
    `export * from './original-gate.ts';`,
    ...refusals,
  ].join('\n');
  return withChanges(setup, { code: { 'gate.ts': gate, 'original-gate.ts': finishedGate } });
}

/** The same setup with a harness that finishes at once. */
export function withIdleHarness(setup: Setup): Setup {
  const harness = `export const run = async () => ({ answer: '', stopReason: 'finished' });`;
  return withChanges(setup, { code: { 'harness.ts': harness } });
}

/**
 * What stays the same when a teacher sends an exercise out again. One with a title may have had
 * its disk or its checks mended too; one without is known only by all that it has but its brief.
 */
function identityOf(scenario: Scenario): string {
  const { title, agent, task, code, editable, answer } = scenario;
  return canonical(
    title ? [title, agent, task, code, editable, answer] : { ...scenario, brief: '' },
  );
}

/** The latest work on another issue of this exercise. */
export function earlierIssue(scenario: Scenario, saved: [string, Work][]): Work | undefined {
  if (scenario.answer) return undefined;
  const identity = identityOf(scenario);
  const isSame = ({ source = '' }: Work): boolean => {
    try {
      return identityOf(readScenarioText(source).scenario) === identity;
    } catch {
      return false;
    }
  };
  return saved
    .flatMap(([key, work]) => (key.startsWith(workKey.exercise('')) ? [work] : []))
    .filter(({ title, files }) => title === scenario.title && Object.keys(files).length > 0)
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .find(isSame);
}
