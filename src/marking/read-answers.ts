/** Turns whatever a teacher brings into submissions. A file that is at fault becomes one that says why. */
import { decodeText } from '../core/decode-text.ts';
import { InputError, messageOf } from '../core/errors.ts';
import { parseJson } from '../core/json-text.ts';
import { isProgress, validateProgress } from '../course/progress-file.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { readScenarioText } from '../scenario/validate.ts';
import { linksIn } from './links-in.ts';
import { submissionOf, type Submission } from './submission.ts';
import type { Packed, Room } from './unzip.ts';

const LARGEST_FILE = 64 * 2 ** 20;
/** A platform's zip may hold each student's own. */
const DEEPEST_ZIP = 2;
/** What systems and platforms leave beside people's files. */
const LITTER = /(^|\/)(__MACOSX\/|\.[^./]|Thumbs\.db$|desktop\.ini$)/i;
const DOCUMENT = /\.(pdf|docx?|odt|pages|xlsx?|pptx?|png|jpe?g|gif|heic|rar|7z|gz|tgz)$/i;
const NO_ANSWER = 'It is not an answer’s file or a progress file, and it holds no link.';

const isJson = (path: string, text: string): boolean =>
  /\.json$/i.test(path) ? !/^\s*https?:/.test(text) : /^\s*\{\s*"/.test(text);

const fromScenario = (from: string, scenario: Scenario): Submission =>
  submissionOf(from, { scenario }, scenario.student);

function fromJson(path: string, text: string): Submission {
  const json = parseJson(text);
  if (!isProgress(json)) return fromScenario(path, readScenarioText(text).scenario);
  const { work, student } = validateProgress(json);
  // A history can be large, and is never marked.
  const marked = Object.entries(work).map(([key, each]) => [key, { ...each, shelved: undefined }]);
  return submissionOf(path, { work: Object.fromEntries(marked) }, student);
}

/** `nameOf` says where the nth link came from. */
export function* readLinks(text: string, nameOf: (nth: number) => string): Generator<Submission> {
  let nth = 0;
  for (const found of linksIn(text)) {
    const from = nameOf(++nth);
    yield found instanceof InputError
      ? submissionOf(from, { problem: found.message })
      : fromScenario(from, found);
  }
}

function fromPage(path: string, text: string): Submission[] {
  const all = [...new Map([...readLinks(text, () => path)].map((one) => [one.id, one])).values()];
  if (all.length === 0) throw new InputError(NO_ANSWER);
  // A page often shows a shortened copy of the link that it holds.
  const whole = all.filter(({ contents }) => !('problem' in contents));
  return whole.length === 1 && /\.html?$/i.test(path) ? whole : all;
}

async function* readZip(zip: Packed, depth: number, outerRoom?: Room): AsyncGenerator<Submission> {
  if (depth === DEEPEST_ZIP) throw new InputError('Zips are opened only two deep.');
  const { filesInZip, freshRoom } = await import('./unzip.ts');
  const room = outerRoom ?? freshRoom();
  const files = await filesInZip(await zip.read(), room);
  if (files.length === 0) throw new InputError('The zip is empty.');
  for (const file of files)
    yield* readAnswers({ ...file, path: `${zip.path}/${file.path}` }, depth + 1, room);
}

export async function* readAnswers(
  file: Packed,
  depth = 0,
  room?: Room,
): AsyncGenerator<Submission> {
  const { path } = file;
  if (LITTER.test(path)) return;
  try {
    if (/\.zip$/i.test(path)) return yield* readZip(file, depth, room);
    if (DOCUMENT.test(path))
      throw new InputError('Files of this kind are not read. If it holds a link, paste that.');
    if (file.size > LARGEST_FILE) throw new InputError('It is larger than 64 MB, the limit.');
    const text = decodeText(new Uint8Array(await (await file.read()).arrayBuffer()));
    yield* isJson(path, text) ? [fromJson(path, text)] : fromPage(path, text);
  } catch (error) {
    yield submissionOf(path, { problem: messageOf(error) });
  }
}
