import type { CheckReport } from '../checks/step.ts';
import type { Files } from '../core/files.ts';
import type { Course, Step } from '../course/course.ts';
import { setupAt } from '../course/step-setup.ts';
import type { Agent } from '../scenario/agent.ts';
import type { WorkerClient } from './client.ts';

export interface StepCheck {
  course: Course;
  step: Step;
  agent: Agent;
  files: Files;
  seed: number;
  /** The one check that is wanted. An assignment's step runs them all anyway. */
  only?: string;
}

/** Checks a step of a course or an assignment. A learner's Check and a teacher's Mark both come here. */
export function checkOn(
  worker: WorkerClient,
  { course, step, agent, files, seed, only }: StepCheck,
  signal: AbortSignal,
): Promise<CheckReport> {
  if (step.assigned) {
    const job = { setup: setupAt(step, agent, files), own: step.assigned, seed };
    return worker.perform('checkScenario', job, { signal });
  }
  const id = { course: course.id, step: step.id, agent: agent.id };
  return worker.perform('checkStep', { ...id, files, own: step.edit, seed, only }, { signal });
}
