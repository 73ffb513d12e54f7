import { catalog, loaders } from 'virtual:courses';
import { loadAgent } from './agents.ts';
import type { Course, ListedCourse } from './course.ts';
import { overlay } from './overlay.ts';

export const COURSES: readonly ListedCourse[] = catalog;

export async function loadCourse(id: string): Promise<Course> {
  const summary = COURSES.find((course) => course.id === id)!;
  const [written, agent] = await Promise.all([loaders[id]!(), loadAgent(summary.agent)]);
  return overlay(written.default, agent.files);
}
