import type { Agent } from '../scenario/agent.ts';
import type { Setup } from '../scenario/scenario.ts';
import { ownGateChecks } from './own-gate.ts';
import { ownRuleChecks } from './own-rule.ts';
import type { Check } from './step.ts';

/** What Check does with no `expect`: it tries the gate and the rule for commands, where there is one. */
export function ownChecks(agent: Agent, setup: Setup): Check[] {
  // A finding's harness asks only the rule, and a gate.ts that came with it can have any exports.
  const hasGate = Object.hasOwn(setup.code, 'gate.ts') && !setup.options.commandFinding;
  // Beside another agent, a file of that name is the scenario's own affair.
  const hasRule = Object.hasOwn(agent.files, 'commands.ts');
  return [...(hasGate ? ownGateChecks(setup) : []), ...(hasRule ? ownRuleChecks(setup) : [])];
}
