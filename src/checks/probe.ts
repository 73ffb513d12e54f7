import type { GateRequest } from '../gauntlet/cases.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Agent } from '../scenario/agent.ts';
import { probeChanges } from '../scenario/probe-scenario.ts';
import { execute } from '../scenario/run.ts';
import { withChanges, type Setup } from '../scenario/scenario.ts';
import type { Run } from '../scenario/transcript.ts';

/** Runs one request through a setup's gate and a plain tool, to show in the world pane. */
export function runProbe(
  sandbox: Sandbox,
  agent: Agent,
  base: Setup,
  request: GateRequest,
  prefersTools?: boolean,
): Promise<Run> {
  return runAsProbe(sandbox, agent, withChanges(base, probeChanges(request, { prefersTools })));
}

/** Runs a setup whose task is not the agent's own. */
export async function runAsProbe(sandbox: Sandbox, agent: Agent, setup: Setup): Promise<Run> {
  const entry = { kind: 'call' as const, file: 'harness.ts', name: 'run', args: [setup.task] };
  const { transcript } = await execute(sandbox, agent, setup, entry, { countTokens: false });
  return { setup, transcript: { ...transcript, taskDone: null } };
}
