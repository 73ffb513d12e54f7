import { join } from 'node:path';
import { normalizePath, runnerImport, type Plugin } from 'vite';
import type { StepChecks } from '../checks/step.ts';
import type { WrittenCourse } from '../course/course.ts';
import { numberedFolders, type Folder } from './lesson-folders.ts';

const ENTRY = 'virtual:every-check';

/** A demo is written in check.ts, beside the inputs that it shares. Running that here keeps it out of the page. */
export async function withDemos(course: WrittenCourse, { path }: Folder): Promise<WrittenCourse> {
  const source = numberedFolders(path).map(
    (step, index) =>
      `export { default as step${index} } from ${JSON.stringify(normalizePath(join(step.path, 'check.ts')))};`,
  );
  const entry: Plugin = {
    name: 'gatehouse:every-check',
    resolveId: (id) => (id === ENTRY ? `\0${ENTRY}` : undefined),
    load: (id) => (id === `\0${ENTRY}` ? source.join('\n') : undefined),
  };
  const { module } = await runnerImport<Record<string, StepChecks>>(ENTRY, {
    plugins: [entry],
    logLevel: 'warn',
  });
  const steps = course.steps.map((step, index) => ({
    ...step,
    demo: module[`step${index}`]!.demo,
  }));
  return { ...course, steps };
}
