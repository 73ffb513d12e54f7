import type { Files } from '../core/files.ts';
import { setupFor, type Agent } from '../scenario/agent.ts';
import type { Setup } from '../scenario/scenario.ts';
import type { Step } from './course.ts';
import { codeOnly } from './learner-code.ts';

/** The step's scenario, on these files. An assignment's JSON files are part of its program. */
export function setupAt(step: Step, agent: Agent, files: Files): Setup {
  return setupFor(agent, { code: step.assigned ? files : codeOnly(files) }, step.demo ?? {});
}
