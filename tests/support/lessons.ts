import { join } from 'node:path';
import { readMarkdown, stepMatter } from '../../src/build/front-matter.ts';
import { courseFolders, readCourse } from '../../src/build/read-course.ts';
import { numberedFolders, readVariants } from '../../src/build/lesson-folders.ts';
import { readNearMisses } from '../../src/build/near-misses.ts';
import { workKey } from '../../src/course/work.ts';

/** Every course, each step with its other right answers and its near misses. */
export const courses = courseFolders().map((folder) => {
  const course = readCourse(folder);
  const paths = numberedFolders(folder.path).map(({ path }) => path);
  const steps = course.steps.map((step, index) => ({
    ...step,
    folder: paths[index],
    starterCrashes: readMarkdown(join(paths[index], 'lesson.md'), stepMatter).starterCrashes,
    alsoRight: readVariants(join(paths[index], 'also-right')),
    wrong: readNearMisses(paths[index], step.solution),
  }));
  return { ...course, folder: folder.path, steps };
});

/** Saved work in which every step has been passed with these files. */
export const passingEvery = (course, answerTo) =>
  new Map(
    course.steps.map((step) => [
      workKey.step(course.id, step.id),
      { files: {}, passed: { files: answerTo(step) } },
    ]),
  );
