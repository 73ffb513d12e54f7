/** A worker's name says what its first job is likely to be. A message would wait for the page to draw. */
import type { StepId } from './jobs.ts';

export const FOR_A_RUN = 'run';

export const nameForStep = ({ course, step, agent }: StepId): string =>
  [course, step, agent].join('/');

export function stepNamed(name: string): StepId | undefined {
  const [course = '', step = '', agent] = name.split('/');
  return agent ? { course, step, agent } : undefined;
}
