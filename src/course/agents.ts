import { definitions, files } from 'virtual:agents';
import { InputError } from '../core/errors.ts';
import { cut } from '../core/text.ts';
import type { Agent } from '../scenario/agent.ts';

export const AGENT_IDS = Object.keys(definitions);

export async function loadAgent(id: string): Promise<Agent> {
  if (!Object.hasOwn(definitions, id)) {
    throw new InputError(
      `agent: there is no agent named ${JSON.stringify(cut(id, 60))}. The agents are ${AGENT_IDS.join(', ')}.`,
    );
  }
  const [definition, code] = await Promise.all([definitions[id]!(), files[id]!()]);
  return { ...definition.default, id, files: code.default };
}
