import { join } from 'node:path';
import {
  courseFolders,
  numberedFolders,
  readCourse,
  readVariants,
} from '../../src/build/lesson-folders.ts';
import { readNearMisses } from '../../src/build/near-misses.ts';

/** Every course, each step with its other right answers and its near misses. */
export const courses = courseFolders().map((folder) => {
  const course = readCourse(folder);
  const paths = numberedFolders(folder.path).map(({ path }) => path);
  const steps = course.steps.map((step, index) => ({
    ...step,
    folder: paths[index],
    alsoRight: readVariants(join(paths[index], 'also-right')),
    wrong: readNearMisses(paths[index], step.solution),
  }));
  return { ...course, steps };
});
