/** A scenario's own gate is judged as the gauntlet would judge it. */
import { InputError } from '../core/errors.ts';
import type { GateCase } from '../gauntlet/cases.ts';
import { Ground } from '../gauntlet/ground.ts';
import { worldForTools } from '../gauntlet/judge-tool.ts';
import type { Plan } from '../gauntlet/report.ts';
import { adapt, readSupports } from '../gauntlet/supports.ts';
import type { Setup } from '../scenario/scenario.ts';
import type { Kit } from './kit.ts';

const READ_EXPORTS = `import * as gate from './gate.ts';
export default () => {
  const { supports = null, tools, checkRead } = { ...gate };
  return { supports, hasTools: typeof tools?.read === 'function', hasChecks: !!checkRead };
};`;

interface Exported {
  supports: unknown;
  hasTools: boolean;
  hasChecks: boolean;
}

export async function termsOf(t: Kit, setup: Setup): Promise<Pick<Plan, 'supports' | 'tools'>> {
  const { value } = await t.drive<Exported>(READ_EXPORTS, null, setup);
  // An agent's harness calls the checks. Only a finding's harness calls the tools beside them.
  const tools = value.hasTools && (!value.hasChecks || 'finding' in setup.options);
  try {
    return { supports: readSupports(value.supports), tools };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return t.fail({ expected: 'A valid supports.', actual: error.message, run: undefined });
  }
}

/** A gate is not asked what its `supports` disclaims. */
export async function tryGate(t: Kit, setup: Setup, cases: GateCase[]): Promise<void> {
  const { supports, tools } = await termsOf(t, setup);
  const ground = new Ground(tools ? worldForTools(setup) : setup, supports.parentFolders, tools);
  const owed = cases.flatMap((gateCase) => adapt(ground, gateCase, supports) ?? []);
  await t.gate(owed, setup, ground);
}
