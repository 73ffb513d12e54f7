import { ANSWERS_FILE } from '../checks/answers.ts';
import { InputError } from '../core/errors.ts';
import { filterFiles, pickFiles, type Files } from '../core/files.ts';
import type { Course, Step, WrittenCourse, WrittenStep } from './course.ts';
import { codeOnly } from './learner-code.ts';

function problemIn(step: WrittenStep, edit: string[], start: Files, agent: Files): string | null {
  const unknown =
    [...edit, ...step.show, ...step.lends].find((name) => !Object.hasOwn(start, name)) ??
    step.finished.find((name) => !Object.hasOwn(agent, name));
  if (unknown) return `there is no file named ${unknown} at this step`;
  const stray = Object.keys(step.solution).find((name) => !edit.includes(name));
  if (stray) return `solution/${stray} is not listed under edit`;
  return edit.length === 0 ? 'a step needs a file to edit, or a question' : null;
}

/** Each step starts from the agent's finished files, under every earlier starter and solution, then its own starter. */
export function overlay(course: WrittenCourse, agentFiles: Files): Course {
  let handedOn = agentFiles;
  const steps = course.steps.map((written): Step => {
    const { finished, ...step } = written;
    const asks = step.questions.length > 0;
    const edit = asks ? [...step.edit, ANSWERS_FILE] : step.edit;
    const final = pickFiles(agentFiles, finished);
    const start: Files = {
      ...handedOn,
      ...filterFiles(final, (name) => !edit.includes(name)),
      ...step.starter,
      ...(asks && { [ANSWERS_FILE]: '{}' }),
    };
    const problem = problemIn(written, edit, start, agentFiles);
    if (problem) throw new InputError(`The step ${course.id}/${step.id}: ${problem}.`);
    const solved = { ...start, ...final, ...step.solution };
    // Answers and scenarios belong to their own step; only code is handed on.
    handedOn = codeOnly(solved);
    return {
      ...step,
      edit,
      starter: filterFiles(start, (name) => start[name] !== agentFiles[name]),
      solution: pickFiles(solved, edit),
    };
  });
  return { ...course, steps };
}
