import type { CourseSummary } from '../../course/course.ts';
import { isPassed, type SavedWork } from '../../course/learner-code.ts';
import { workKey } from '../../course/work.ts';
import { lessonHref } from '../shell/route.ts';

/** The step that was last worked on or, if that one is passed, the next that is not. */
export function resumePoint(
  courses: readonly CourseSummary[],
  saved: SavedWork,
): { href: string; title: string } | null {
  const steps = courses.flatMap((course) =>
    course.steps.map((step) => {
      const work = saved.get(workKey.step(course.id, step.id));
      return {
        course,
        step,
        touched: work?.onTour ? 0 : Math.max(work?.updatedAt ?? 0, work?.passed?.updatedAt ?? 0),
      };
    }),
  );
  const latest = Math.max(...steps.map(({ touched }) => touched));
  if (!(latest > 0)) return null;
  const rest = steps.slice(steps.findIndex(({ touched }) => touched === latest));
  const { course, step } =
    rest.find(
      (next, index) =>
        !isPassed(next.course, next.step.id, saved) && (index === 0 || !next.step.optional),
    ) ?? rest[0]!;
  const title = `${course.title}, step ${course.steps.indexOf(step) + 1}: “${step.title}”`;
  return { href: lessonHref(course.id, step.id), title };
}
