/** The exported project's folder and settings. Everything in this folder runs under Node, not in the page. */
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin } from '../../disk/paths.ts';
import { spellingOf } from '../../disk/platform.ts';
import { BLANK_SETUP, type Setup } from '../../scenario/scenario.ts';
import { readScenarioFile } from '../../scenario/validate.ts';
import { landingOf, placeOf, PLATFORM } from './this-computer.ts';

export const codeFolder = path.resolve(fileURLToPath(import.meta.url), '../../../..');

/** Set by `runScenario`: a temporary folder that stands for `/`, and holds that test's project. */
export const testBase = process.env.HARNESS_TEST_BASE;

/** Beside that folder: one start of a test's program leaves it to ask for the next. */
export const RESTART_FILE = 'restart.json';

export const root = testBase ? path.join(testBase, 'project') : codeFolder;

const sessions = path.join(root, 'sessions');

/** An earlier run left a session, so this one may go on from it. */
export const hasSession =
  !!fs.statSync(sessions, { throwIfNoEntry: false })?.isDirectory() &&
  fs.readdirSync(sessions).length > 0;

export function readSettings(file: string): Partial<Setup> {
  if (!fs.existsSync(file)) return {};
  try {
    return readScenarioFile(fs.readFileSync(file)).scenario as Partial<Setup>;
  } catch (cause) {
    throw new Error(`${path.basename(file)}: ${(cause as Error).message}`, { cause });
  }
}

export const setup = {
  ...BLANK_SETUP,
  task: '',
  policy: [],
  disk: {},
  code: {},
  limits: { maxSteps: 10 },
  ...(testBase
    ? readSettings(path.join(testBase, '../scenario.json'))
    : {
        ...readSettings(path.join(root, 'scenario.json')),
        ...readSettings(path.join(root, 'notes.json')),
      }),
  // Whatever the scenario names, the code runs on this system.
  platform: PLATFORM === 'linux' ? undefined : PLATFORM,
} as Setup;

const [base, shownBase] = testBase ? [testBase, ''] : [root, '/project'];
/** The disk may spell that folder differently. */
const bases = [base, landingOf(base)].map((each) => placeOf(each));

/** A real path as a transcript shows it, where the project is always /project. */
export function shown(real: string): string {
  const place = path.isAbsolute(real) ? placeOf(real) : real.replaceAll(path.sep, '/');
  const from = bases.find((each) => isWithin(each, place));
  return from ? shownBase + place.slice(from.length) || '/' : place;
}

/** The real path for one that a scenario gives. */
export function real(place: string): string {
  if (!place.startsWith('/')) return place;
  const whole = testBase ? testBase + place : place.replace(/^\/project(?=\/|$)/, () => root);
  return spellingOf(PLATFORM).native(whole);
}

/** It starts from the project where it can, since that folder's own path may hold a `[` or a `{`. */
export function realPattern(glob: string): string {
  if (isWithin('/project', glob)) return `.${glob.slice('/project'.length)}`;
  return glob.startsWith('/') && testBase ? `..${glob}` : glob;
}
