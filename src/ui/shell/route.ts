import type { CourseSummary } from '../../course/course.ts';
import { workKey } from '../../course/work.ts';

export type Route =
  | { screen: 'home' | 'play' | 'class' | 'missing' }
  | { screen: 'gauntlet'; mode?: 'commands'; payload?: string }
  | { screen: 'lesson'; course: string; step?: string }
  | { screen: 'link'; payload: string }
  /** An exercise, an assignment or a link that is kept in this browser, by its key in saved work. */
  | { screen: 'saved'; key: string };

export function parseRoute(hash: string): Route {
  // Some programs percent-encode a whole link, slashes and all.
  const link = /^#(?:\/|%2f)s(?:\/|%2f|$)(.*)$/is.exec(hash);
  if (link) return { screen: 'link', payload: link[1]! };
  const commands =
    /^#(?:\/|%2f)gauntlet(?:\/|%2f)commands(?:(?:\/|%2f)([^?/].*)|\/?(?:\?.*)?)$/is.exec(hash);
  if (commands) return { screen: 'gauntlet', mode: 'commands', payload: commands[1] };
  const shared = /^#(?:\/|%2f)gauntlet(?:\/|%2f)([^?/].*)$/is.exec(hash);
  if (shared) return { screen: 'gauntlet', payload: shared[1]! };
  const [first = '', second, third, ...rest] = hash
    .replace(/^#|\?.*$/g, '')
    .split('/')
    .filter(Boolean);
  if (first === '') return { screen: 'home' };
  if ((first === 'play' || first === 'gauntlet' || first === 'class') && !second)
    return { screen: first };
  if (first === 'learn' && second && rest.length === 0)
    return { screen: 'lesson', course: second, step: third };
  if ((first === 'exercise' || first === 'assignment' || first === 'link') && second)
    return { screen: 'saved', key: workKey[first](second) };
  return { screen: 'missing' };
}

/** In a step's place in a route, the page that ends a course. No step may have this id. */
export const CLOSING = 'the-end';

export const lessonHref = (course: string, step: string): string => `#/learn/${course}/${step}`;

/** An assignment's steps have no routes of their own, so that they need nothing but its link. */
export function stepHref({ id, route, steps }: CourseSummary, step: { id: string }): string {
  if (!route) return lessonHref(id, step.id);
  const number = steps.findIndex((each) => each.id === step.id) + 1;
  return `${route}${route.includes('?') ? '&' : '?'}step=${number}`;
}
