import loaders from 'virtual:checks';
import type { StepChecks } from '../checks/step.ts';
import { InputError } from '../core/errors.ts';

export async function loadStepChecks(course: string, step: string): Promise<StepChecks> {
  const load = loaders[`${course}/${step}`];
  if (!load) throw new InputError(`There is no built-in step named ${course}/${step}.`);
  return (await load()).default;
}
