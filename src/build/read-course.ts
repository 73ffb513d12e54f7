/** Turns a course's folder into plain data. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withImports, type Files } from '../core/files.ts';
import type { Course, WrittenCourse, WrittenStep } from '../course/course.ts';
import { overlay } from '../course/overlay.ts';
import { courseMatter, readMarkdown, stepMatter } from './front-matter.ts';
import { LESSONS, numberedFolders, readFiles, SHARED, type Folder } from './lesson-folders.ts';
import { renderBlock, renderInline } from '../course/markdown.ts';

function aboutCourse({ id, path }: Folder): Omit<WrittenCourse, 'steps'> & { shared: string[] } {
  const { body, agent = id, ...matter } = readMarkdown(join(path, 'course.md'), courseMatter);
  const ids = numberedFolders(LESSONS).map((folder) => folder.id);
  if (matter.after && !ids.slice(0, ids.indexOf(id)).includes(matter.after))
    throw new Error(`${path}: after: there is no earlier course named ${matter.after}`);
  return { id, agent, ...matter, closing: renderBlock(body) };
}

/** `COURSES=first-agent,write-file` narrows the app and the tests to those, while writing one. */
export function courseFolders(): Folder[] {
  const only = process.env.COURSES?.split(',');
  return numberedFolders(LESSONS).filter(({ id }) => !only || only.includes(id));
}

/** The ids of the agents that those courses build. */
export function agentIds(): string[] {
  return [...new Set(courseFolders().map((folder) => aboutCourse(folder).agent))];
}

/** The one course that holds an agent, in its `agent/` folder. */
export function homeOfAgent(id: string): Folder {
  const homes = numberedFolders(LESSONS).filter(
    (folder) => existsSync(join(folder.path, 'agent')) && aboutCourse(folder).agent === id,
  );
  if (homes.length === 1) return homes[0]!;
  throw new Error(
    `The agent ${id} must be in the agent/ folder of one course, and is in ${homes.length}.`,
  );
}

/** An agent's finished code: its own files, and the shared ones that its course names, with what they import. */
export function readAgentFiles(id: string): Files {
  const home = homeOfAgent(id);
  const names = aboutCourse(home).shared;
  const shared = readFiles(join(SHARED, 'code'));
  const unknown = names.find((name) => !Object.hasOwn(shared, name));
  if (unknown) throw new Error(`${home.path}: there is no shared file named ${unknown}`);
  const own = readFiles(join(home.path, 'agent/code'));
  // The editor's tabs come in this order, so the shared files come last.
  return { ...own, ...withImports(shared, names), ...own };
}

function readStep({ id, path }: Folder): WrittenStep {
  const { body, questions, hints, starterCrashes, ...matter } = readMarkdown(
    join(path, 'lesson.md'),
    stepMatter,
  );
  const [story = '', task] = body.split(/^## Your task\r?$/m);
  return {
    ...matter,
    id,
    html: renderBlock(story),
    task: task && renderBlock(task),
    hints: hints.map(renderBlock),
    questions: questions.map(({ id, prompt, choices }) => ({
      id,
      prompt: renderInline(prompt),
      choices:
        choices && Object.entries(choices).map(([id, text]) => ({ id, html: renderInline(text) })),
    })),
    starter: readFiles(join(path, 'starter')),
    solution: readFiles(join(path, 'solution')),
  };
}

/** All but the demos, which demos.ts adds. */
export function readWrittenCourse(folder: Folder): WrittenCourse {
  const { shared, ...about } = aboutCourse(folder);
  const steps = numberedFolders(folder.path).map(readStep);
  const wantsPanel = steps.find(({ panel }) => panel);
  if (wantsPanel && !existsSync(panelOf(folder)))
    throw new Error(
      `The step ${folder.id}/${wantsPanel.id} has a panel, and ${panelOf(folder)} is missing.`,
    );
  return { ...about, steps };
}

export function readCourse(folder: Folder): Course {
  const written = readWrittenCourse(folder);
  return overlay(written, readAgentFiles(written.agent));
}

export function panelOf({ path }: Folder): string {
  return join(path, 'panel/Panel.svelte');
}
