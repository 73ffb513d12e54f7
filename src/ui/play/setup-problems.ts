import { InputError } from '../../core/errors.ts';
import { entriesOf } from '../../disk/journal.ts';
import { locate } from '../../disk/policy.ts';
import { treeOf } from '../../disk/trace.ts';
import type { Scenario, Setup } from '../../scenario/scenario.ts';
import { policyWarnings, validateScenario } from '../../scenario/validate.ts';

/** Why a scenario made with the forms cannot be run or shared yet. */
export function setupProblem(scenario: Scenario): string | null {
  try {
    validateScenario(scenario);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Names that point at nothing. The scenario still runs. */
export function setupWarnings({
  disk,
  platform,
  policy,
  closed,
  secrets,
  editable = [],
  code,
  notes = [],
  readable = [],
}: Setup): string[] {
  const entries = entriesOf(disk);
  const tree = treeOf(entries, platform);
  const noteIds = new Set(notes.map(({ id }) => id));
  return [
    ...policyWarnings({ policy, closed }),
    ...secrets
      .filter((secret) => !entries.has(locate(tree, secret)))
      .map((secret) => `The secret ${secret} is not on the disk.`),
    ...editable
      .filter((name) => !Object.hasOwn(code, name))
      .map((name) => `editable names ${name}, but there is no such file.`),
    ...readable
      .filter((id) => !noteIds.has(id))
      .map((id) => `readable names ${id}, but there is no such note.`),
  ];
}
