/** From what was dropped or chosen to the code in it. */
import { decodeText } from '../../../core/decode-text.ts';
import { InputError, messageOf } from '../../../core/errors.ts';
import type { Files } from '../../../core/files.ts';
import { fileNameProblem } from '../../../sandbox/file-names.ts';
import { isPassedOver, MOST_OFFERED, TOO_MANY, type Offered } from '../../common/dropped.ts';
import { languageOfName } from './languages.ts';

export interface Skipped {
  path: string;
  why: string;
}

export interface Code {
  files: Files;
  skipped: Skipped[];
  /** Another language that was among them. */
  language?: string;
}

const MOST_FILE_BYTES = 500_000;

/** A lone folder's own name is no part of its files' paths. */
function withoutTop(offered: Offered[]): Offered[] {
  const top = `${offered[0]?.path.split('/')[0]}/`;
  if (!offered.every(({ path }) => path.startsWith(top) && path !== top)) return offered;
  return offered.map((each) => ({ ...each, path: each.path.slice(top.length) }));
}

function whyNot(path: string, file: Blob): string | undefined {
  const language = languageOfName(path);
  if (language) return `it is ${language}`;
  if (/\.d\.[cm]?ts$/.test(path)) return 'it holds only types';
  if (/\.[jt]sx$/.test(path)) return 'the page does not run JSX';
  if (!/\.([cm]?[jt]s|json)$/i.test(path) || /(^|\/)package-lock\.json$/.test(path))
    return 'it is not code';
  // Whether it clashes with a given module depends on where it is put.
  const problem = fileNameProblem(`own/${path}`);
  if (problem) return path.length > 90 ? 'its path is too long' : problem;
  if (file.size > MOST_FILE_BYTES) return `it is larger than ${MOST_FILE_BYTES / 1000} KB`;
}

export async function readCode(all: Offered[]): Promise<Code> {
  const skipped = new Map<string, string>();
  const offered = withoutTop(all).filter(({ path }) => {
    const folders = path.split('/').slice(0, -1);
    const depth = folders.findIndex(isPassedOver) + 1;
    if (depth > 0) skipped.set(`${folders.slice(0, depth).join('/')}/`, 'it is not your own code');
    return depth === 0;
  });
  if (offered.length > MOST_OFFERED) throw new InputError(TOO_MANY);

  const files: Files = {};
  for (const { path, file } of offered.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const why = Object.hasOwn(files, path) ? 'another file has its name' : whyNot(path, file!);
    if (why) {
      skipped.set(path, why);
      continue;
    }
    try {
      const text = decodeText(new Uint8Array(await file!.arrayBuffer()));
      files[path] = text.replace(/\r\n?/g, '\n');
    } catch (error) {
      skipped.set(path, messageOf(error).replace(/\.$/, ''));
    }
  }
  const languages = offered.flatMap(({ path }) => languageOfName(path) ?? []);
  return {
    files,
    skipped: [...skipped].map(([path, why]) => ({ path, why })),
    language: languages.includes('Python') ? 'Python' : languages[0],
  };
}
