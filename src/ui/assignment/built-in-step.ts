/** A built-in step, as a step of a teacher's own. */
import { filterFiles } from '../../core/files.ts';
import type { Course, Step } from '../../course/course.ts';
import { isCode } from '../../course/learner-code.ts';
import { setupAt } from '../../course/step-setup.ts';
import { toScenario, type Agent } from '../../scenario/agent.ts';
import type { StepScenario } from '../../scenario/scenario.ts';

/** An assignment has no questions, and its files are code. */
export const canBeBorrowed = ({ edit }: Step): boolean => edit.every(isCode);

function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const item of body.querySelectorAll('li')) item.prepend('• ');
  return body.textContent.replace(/\n{2,}/g, '\n').trim();
}

export function borrowed(course: Course, step: Step, agent: Agent): StepScenario {
  const starter = { ...agent.files, ...step.starter };
  const setup = { ...setupAt(step, agent, starter), code: filterFiles(starter, isCode) };
  const { version: _, ...scenario } = toScenario(setup, agent);
  return {
    ...scenario,
    title: step.title,
    brief: plainText(step.task ?? step.html),
    editable: step.edit,
    // Its checks are written for the course's files, whatever the assignment's earlier steps were.
    lends: Object.keys(setup.code),
    expect: { checksOf: `${course.id}/${step.id}` },
    modelAnswer: step.solution,
  };
}
