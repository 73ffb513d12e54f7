import loaders from 'virtual:agents';
import { InputError } from '../core/errors.ts';
import { cut } from '../core/text.ts';
import type { Agent } from '../scenario/agent.ts';

export const AGENT_IDS = Object.keys(loaders);

export async function loadAgent(id: string): Promise<Agent> {
  if (!Object.hasOwn(loaders, id)) {
    throw new InputError(
      `agent: there is no agent named ${JSON.stringify(cut(id, 60))}. The agents are ${AGENT_IDS.join(', ')}.`,
    );
  }
  return (await loaders[id]!()).default;
}
