/** Reads the `lessons` folder. Used by the build, and by the test that walks every step. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ANSWERS_FILE } from '../checks/answers.ts';
import { filterFiles, pickFiles, type Files } from '../core/files.ts';
import type { Course, Step } from '../course/course.ts';
import { codeOnly } from '../course/learner-code.ts';
import { courseMatter, readMarkdown, stepMatter } from './front-matter.ts';
import { renderBlock, renderInline } from './markdown.ts';

export const LESSONS = resolve('lessons');

export interface Folder {
  /** The folder's name without its number. */
  id: string;
  path: string;
}

export function numberedFolders(parent: string): Folder[] {
  const folders = readdirSync(parent)
    .filter((name) => /^\d+-/.test(name))
    .sort((a, b) => parseInt(a) - parseInt(b))
    .map((name) => ({ id: name.replace(/^\d+-/, ''), path: join(parent, name) }));
  const twin = folders.find(
    ({ id }, index) => folders.findIndex((other) => other.id === id) < index,
  );
  if (twin) throw new Error(`${twin.path}: an earlier folder already has the id ${twin.id}`);
  return folders;
}

/** `COURSES=first-agent,write-file` narrows the app and the tests to those, while writing one. */
export function courseFolders(): Folder[] {
  const only = process.env.COURSES?.split(',');
  return numberedFolders(LESSONS).filter(({ id }) => !only || only.includes(id));
}

export function readFiles(folder: string): Files {
  if (!existsSync(folder)) return {};
  // Finder and editors leave hidden files about.
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && !entry.name.startsWith('.'),
  );
  return Object.fromEntries(
    files.map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** Another answer to a step: files that are laid over its solution. */
export interface Variant {
  name: string;
  files: Files;
}

export function readVariants(folder: string): Variant[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, files: readFiles(join(folder, name)) }));
}

/** An agent's finished code, with the one finished gate if it imports that. */
export function readAgentFiles(id: string): Files {
  const own = readFiles(join(LESSONS, 'agents', id, 'code'));
  const usesGate = Object.values(own).some((source) => /'\.\/(gate|resolve)\.ts'/.test(source));
  return { ...(usesGate && readFiles(join(LESSONS, 'agents'))), ...own };
}

function readStep(
  { id, path }: Folder,
  before: Files,
  finishedFiles: Files,
): { step: Step; after: Files } {
  const { body, finished, questions, hints, ...matter } = readMarkdown(
    join(path, 'lesson.md'),
    stepMatter,
  );
  const edit = questions.length > 0 ? [...matter.edit, ANSWERS_FILE] : matter.edit;
  const shownFinished = pickFiles(
    finishedFiles,
    finished.filter((name) => !edit.includes(name)),
  );
  const start: Files = { ...before, ...shownFinished, ...readFiles(join(path, 'starter')) };
  if (questions.length > 0) start[ANSWERS_FILE] = '{}';
  const answer = readFiles(join(path, 'solution'));
  const solved = { ...start, ...pickFiles(finishedFiles, finished), ...answer };

  const unknown =
    [...edit, ...matter.show].find((name) => !(name in start)) ??
    finished.find((name) => !(name in finishedFiles));
  if (unknown) throw new Error(`${path}: there is no file named ${unknown} at this step`);
  const stray = Object.keys(answer).find((name) => !edit.includes(name));
  if (stray) throw new Error(`${path}: solution/${stray} is not listed under edit`);
  if (edit.length === 0) throw new Error(`${path}: a step needs a file to edit, or a question`);

  const step: Step = {
    ...matter,
    id,
    edit,
    html: renderBlock(body),
    hints: hints.map(renderBlock),
    questions: questions.map((question) => ({
      id: question.id,
      prompt: renderInline(question.prompt),
      choices:
        question.choices &&
        Object.entries(question.choices).map(([key, text]) => ({
          id: key,
          html: renderInline(text),
        })),
    })),
    starter: filterFiles(start, (name) => start[name] !== finishedFiles[name]),
    solution: pickFiles(solved, edit),
  };
  // Answers and scenarios belong to their own step; only code is handed on.
  return { step, after: codeOnly(solved) };
}

export function readCourse({ id, path }: Folder): Course {
  const { title, summary } = readMarkdown(join(path, 'course.md'), courseMatter);
  const finishedFiles = readAgentFiles(id);
  let files = finishedFiles;
  const steps = numberedFolders(path).map((folder) => {
    const { step, after } = readStep(folder, files, finishedFiles);
    files = after;
    return step;
  });
  return { id, title, summary, steps };
}
