import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { ListedCourse } from '../course/course.ts';
import { withDemos } from './demos.ts';
import { estimateHours } from './estimate-hours.ts';
import { LESSONS, numberedFolders, type Folder } from './lesson-folders.ts';
import { agentFilesModule } from './one-copy-plugin.ts';
import {
  agentIds,
  courseFolders,
  homeOfAgent,
  panelOf,
  readCourse,
  readWrittenCourse,
} from './read-course.ts';
import { readRuntime } from './runtime-files.ts';
import { readTypeFiles } from './type-files.ts';

const json = JSON.stringify;

function loaders(entries: [key: string, module: string][]): string {
  return `{${entries.map(([key, module]) => `${json(key)}: () => import(${json(normalizePath(module))})`).join(',')}}`;
}

function summarize(folder: Folder): ListedCourse {
  const { steps, closing, ...course } = readCourse(folder);
  return {
    ...course,
    hours: estimateHours(steps),
    steps: steps.map(({ id, title, optional, tour }) => ({ id, title, optional, tour })),
  };
}

const each = (kind: string, ids: string[]): string =>
  loaders(ids.map((id) => [id, `virtual:${kind}/${id}`]));

const MODULES: Record<string, (id: string) => string | Promise<string>> = {
  courses() {
    const catalog = courseFolders().map(summarize);
    const ids = catalog.map(({ id }) => id);
    return `export const catalog = ${json(catalog)}; export const loaders = ${each('course', ids)};`;
  },
  async course(id) {
    const folder = courseFolders().find((other) => other.id === id)!;
    return `export default ${json(await withDemos(readWrittenCourse(folder), folder))};`;
  },
  agents: () =>
    `export const definitions = ${each('agent', agentIds())}; export const files = ${each('files', agentIds())};`,
  agent: (id) =>
    `export { default } from ${json(normalizePath(join(homeOfAgent(id).path, 'agent/agent.ts')))};`,
  files: agentFilesModule,
  panels() {
    const folders = courseFolders().filter((folder) => existsSync(panelOf(folder)));
    return `export default ${loaders(folders.map((folder) => [folder.id, panelOf(folder)]))};`;
  },
  checks: () =>
    `export default ${loaders(
      courseFolders().flatMap((course) =>
        numberedFolders(course.path).map((step): [string, string] => [
          `${course.id}/${step.id}`,
          join(step.path, 'check.ts'),
        ]),
      ),
    )};`,
  runtime: async () => `export default ${json(await readRuntime())};`,
  types: async () => `export default ${json(await readTypeFiles())};`,
};

/** Turns the `lessons` folder into modules, so that adding a step touches nothing in `src`. */
export function lessonsPlugin(): Plugin {
  const parse = (id: string): string[] =>
    /^\0?virtual:([a-z]+)(?:\/(.+))?$/.exec(id)?.slice(1) ?? [];
  return {
    name: 'gatehouse:lessons',
    resolveId: (id) => (Object.hasOwn(MODULES, parse(id)[0] ?? '') ? `\0${id}` : undefined),
    load(id) {
      const [name = '', argument = ''] = parse(id);
      return Object.hasOwn(MODULES, name) ? MODULES[name]!(argument) : undefined;
    },
    configureServer({ watcher, moduleGraph, ws }) {
      watcher.on('all', (_event, path) => {
        if (!path.startsWith(LESSONS)) return;
        moduleGraph.invalidateAll();
        ws.send({ type: 'full-reload' });
      });
    },
  };
}
