import type { Course, Step } from '../../course/course.ts';
import { COURSES } from '../../course/courses.ts';
import { CLOSING, lessonHref, stepHref } from '../shell/route.ts';
import { TOUR } from '../shell/tour.ts';

export interface Stop {
  href: string;
  /** For a button that leads there. */
  label: string;
  title: string;
}

/** What comes before a step, or after it: on the tour, its next stop. The learner goes there only by asking. */
export function stopBeside(course: Course, step: Step, way: 1 | -1, onTour: boolean): Stop | null {
  const tourIndex = TOUR.findIndex(({ href }) => href === lessonHref(course.id, step.id));
  if (onTour && tourIndex >= 0) {
    const stop = TOUR[tourIndex + way];
    const title = `stop ${tourIndex + way + 1} of the tour`;
    return stop ? { href: `${stop.href}?tour`, label: 'Go on', title } : null;
  }
  const other = course.steps[course.steps.indexOf(step) + way];
  if (other) return { href: stepHref(course, other), label: 'Next step', title: other.title };
  if (way < 0 || course.route) return null;
  return { href: lessonHref(course.id, CLOSING), label: 'What you built', title: 'What you built' };
}

export function stopAfterCourse(course: Course): Stop {
  const next = COURSES[COURSES.findIndex(({ id }) => id === course.id) + 1];
  return next
    ? { href: lessonHref(next.id, next.steps[0]!.id), label: 'Next course', title: next.title }
    : { href: '#/', label: 'All courses', title: '' };
}
