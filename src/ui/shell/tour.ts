import { COURSES } from '../../course/courses.ts';
import { lessonHref } from './route.ts';

/** The steps that say they are on the tour, in order, and then the gauntlet. */
export const TOUR = [
  ...COURSES.flatMap((course) =>
    course.steps.flatMap(({ id, tour }) =>
      tour ? { href: lessonHref(course.id, id), text: tour } : [],
    ),
  ),
  {
    href: '#/gauntlet',
    text: 'Try the gauntlet. Press Check, and it finds the smallest request that beats this gate, or yours.',
  },
];
