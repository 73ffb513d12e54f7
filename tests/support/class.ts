import { runChecks } from '../../src/checks/run-checks.ts';
import { loadAgent } from '../../src/course/agents.ts';
import { checkExercise } from '../../src/course/check-exercise.ts';
import { setupAt } from '../../src/course/step-setup.ts';
import { loadStepChecks } from '../../src/course/step-checks.ts';
import { markPaper } from '../../src/marking/mark.ts';
import { paperOf } from '../../src/marking/paper.ts';
import { run } from '../../src/scenario/run.ts';
import { prove } from '../../src/ui/assignment/prove.ts';
import { newSandbox } from './engine.ts';

export async function proofsOf(scenario) {
  const sandbox = newSandbox();
  const proofs = [];
  const trialOn = (own) => ({
    check: (setup) => checkExercise(sandbox, setup, 1, own),
    run: async (setup) => run(sandbox, await loadAgent(setup.agent), setup),
  });
  for await (const proof of prove(scenario, trialOn)) proofs.push(proof);
  return proofs;
}

/** What the worker does for the page. */
export async function checkStep({ course, agents }, index, files) {
  const [step, agent] = [course.steps[index], agents[index]];
  if (step.assigned)
    return checkExercise(newSandbox(), setupAt(step, agent, files), 1, step.assigned);
  const { checks } = await loadStepChecks(course.id, step.id);
  return runChecks(newSandbox(), agent, checks, files, 1, step.edit);
}

export async function marked(subject, contents) {
  const paper = paperOf(subject, contents);
  const marks = await markPaper(subject, paper, (index, files) => checkStep(subject, index, files));
  return { paper, marks, statuses: marks.map(({ status }) => status) };
}
