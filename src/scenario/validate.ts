import type { core } from 'zod';
import { decodeText } from '../core/decode-text.ts';
import { InputError } from '../core/errors.ts';
import { parseJson } from '../core/json-text.ts';
import { cut } from '../core/text.ts';
import { requireVersion } from '../core/version.ts';
import { globDoubt, globProblem, tooManyPatterns } from '../disk/glob-problems.ts';
import type { Platform } from '../disk/platform.ts';
import { fileNameProblem } from '../sandbox/file-names.ts';
import { checkedDisk } from './disk-image.ts';
import { withChanges, type Scenario, type StepScenario } from './scenario.ts';
import { scenarioSchema } from './schema.ts';
import { fieldName, unknownFields } from './unknown-fields.ts';

export const MAX_SCENARIO_BYTES = 4 * 2 ** 20;
export const TOO_LARGE = 'The scenario is larger than 4 MB, the limit.';
const MAX_WARNINGS = 20;

export interface OpenedScenario {
  scenario: Scenario;
  warnings: string[];
}

/** When a value is nearly one of a union's forms, names the field that spoils it. */
function innermost(issue: core.$ZodIssue): Pick<core.$ZodIssue, 'path' | 'message'> {
  const nearly =
    issue.code === 'invalid_union' ? issue.errors.flat().filter(({ path }) => path.length > 0) : [];
  return nearly.length === 1
    ? { path: [...issue.path, ...nearly[0]!.path], message: nearly[0]!.message }
    : issue;
}

/** Rules and patterns that can be used, and seldom mean what their writer meant. */
export function policyWarnings({
  policy = [],
  closed = [],
}: Pick<Scenario, 'policy' | 'closed'>): string[] {
  const starred = policy.filter(({ path }) => path.includes('*'));
  return [
    ...starred.map(
      ({ path }) =>
        `The rule for ${cut(path, 80)} is no pattern: there a * is a plain character. To close what a pattern matches, list it under closed.`,
    ),
    ...closed
      .filter(globDoubt)
      .map(
        (glob) =>
          `The pattern "${cut(glob, 80)}" may close less than it seems to: ${globDoubt(glob)}.`,
      ),
  ];
}

/** What the schema cannot say. It also tidies the disk's paths. */
function checkFields(fields: StepScenario, original: StepScenario, outerPlatform?: Platform): void {
  for (const field of ['disk', 'code', 'answer', 'modelAnswer'] as const) {
    // zod leaves out a key named __proto__, so names are read from the original.
    for (const name of Object.keys(original[field] ?? {})) {
      const problem =
        field === 'disk'
          ? name === '__proto__' && 'the path must be absolute'
          : fileNameProblem(name);
      if (problem) throw new InputError(`${fieldName([field, name])}: ${problem}.`);
    }
  }
  if (fields.disk) fields.disk = checkedDisk(fields.disk, fields.platform ?? outerPlatform);
  for (const [index, glob] of (fields.closed ?? []).entries()) {
    const problem = globProblem(glob);
    if (problem) throw new InputError(`${fieldName(['closed', index])}: ${problem}.`);
  }
  const tooMany = tooManyPatterns(fields.closed ?? []);
  if (tooMany) throw new InputError(`closed: ${tooMany}.`);
}

/** Fields that must agree, once a step is laid over its assignment. */
function checkTogether({ disk, platform, code = {}, expect = {} }: StepScenario): void {
  if (disk) checkedDisk(disk, platform);
  if (expect.tests !== undefined && !Object.hasOwn(code, expect.tests))
    throw new InputError(`expect.tests: code has no file named ${cut(expect.tests, 100)}.`);
}

/** Turns parsed JSON into a scenario, or throws an InputError that names the field. */
export function validateScenario(json: unknown): OpenedScenario {
  requireVersion(json, 'scenario');
  const parsed = scenarioSchema.safeParse(json);
  if (!parsed.success) {
    const { path, message } = innermost(parsed.error.issues[0]!);
    throw new InputError(
      `${fieldName(path)}: ${message.replace(/^Invalid (input|option): /, '').replace('expected record', 'expected object')}.`,
    );
  }
  const scenario: Scenario = parsed.data;
  const original = json as Scenario;
  checkFields(scenario, original);
  for (const [index, step] of (scenario.steps ?? []).entries()) {
    try {
      checkFields(step, original.steps![index]!, scenario.platform);
      checkTogether(withChanges(scenario, step));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`steps[${index}].${error.message}`)
        : error;
    }
  }
  if (!scenario.steps) checkTogether(scenario);
  const warnings: string[] = [];
  for (const warning of unknownFields(scenarioSchema, json)) {
    if (warnings.push(warning) >= MAX_WARNINGS) break;
  }
  const doubts = new Set([scenario, ...(scenario.steps ?? [])].flatMap(policyWarnings));
  warnings.push(...[...doubts].slice(0, MAX_WARNINGS - warnings.length));
  return { scenario, warnings };
}

/** What a test hands to `runScenario`. A misspelt field is an error, or the test would prove nothing. */
export function testChanges(changes: object): Scenario {
  const { scenario, warnings } = validateScenario({ version: 1, ...changes });
  const unknown = warnings.find((warning) => warning.startsWith('Unknown field'));
  if (unknown) throw new Error(`runScenario: ${unknown}`);
  return scenario;
}

export function readScenarioText(text: string): OpenedScenario {
  if (
    text.length > MAX_SCENARIO_BYTES ||
    new TextEncoder().encode(text).length > MAX_SCENARIO_BYTES
  ) {
    throw new InputError(TOO_LARGE);
  }
  return validateScenario(parseJson(text));
}

export function readScenarioFile(bytes: Uint8Array): OpenedScenario {
  // UTF-16 takes twice the room of the same text decoded.
  if (bytes.length > 2 * MAX_SCENARIO_BYTES + 2) throw new InputError(TOO_LARGE);
  return readScenarioText(decodeText(bytes));
}
