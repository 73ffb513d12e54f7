/** What a class is marked against: the teacher's own copy, or a built-in course. */
import { InputError } from '../core/errors.ts';
import { loadAgent } from '../course/agents.ts';
import { openAssignment } from '../course/assignment-course.ts';
import { isAnswer } from '../course/assignment.ts';
import type { Course } from '../course/course.ts';
import { COURSES, loadCourse } from '../course/courses.ts';
import type { Agent } from '../scenario/agent.ts';
import type { Scenario } from '../scenario/scenario.ts';

export type Source = { course: string } | { scenario: Scenario };

export interface Subject {
  course: Course;
  /** One for each step. */
  agents: Agent[];
  /** Absent for a built-in course. */
  scenario?: Scenario;
}

export async function openSubject(source: Source): Promise<Subject> {
  if ('course' in source) {
    if (!COURSES.some(({ id }) => id === source.course))
      throw new InputError(`There is no course named ${source.course}.`);
    const course = await loadCourse(source.course);
    const agent = await loadAgent(course.agent);
    return { course, agents: course.steps.map(() => agent) };
  }
  const { scenario } = source;
  if (isAnswer(scenario))
    throw new InputError(
      'It is someone’s answer, whose checks they could have changed. Open your own copy.',
    );
  if (!scenario.steps && !scenario.expect)
    throw new InputError('It has neither steps nor expect, so there is nothing to mark.');
  return openAssignment(scenario);
}
