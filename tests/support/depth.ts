/** How much the tests try. `npm run test:quick` sets QUICK, and `npm run test:full` sets FULL. */
import { execFileSync } from 'node:child_process';
import { resolve, sep } from 'node:path';

export const QUICK = !!process.env.QUICK;
export const FULL = !!(process.env.FULL || process.env.SEEDS);

/** A quick run tries a step's answers only if the step has changed, so it too tries everything. */
export const THOROUGH = FULL || QUICK;

/** SEEDS=20 tries more generated inputs. */
export const seeds = (usual) =>
  Array.from({ length: Number(process.env.SEEDS ?? (QUICK ? 1 : usual)) }, (_, index) => index + 1);

/** Every `nth` of a long list of like cases. A full run has them all. */
export const everyNth = (cases, nth) => cases.filter((_, at) => FULL || at % nth === 0);

const git = (...args) =>
  execFileSync('git', args, { encoding: 'utf8' }).split('\0').filter(Boolean);

const uncommitted = QUICK
  ? [
      ...git('diff', '-z', '--name-only', '--relative', 'HEAD'),
      ...git('ls-files', '-z', '-o', '--exclude-standard'),
    ]
  : [];

/** A quick run tests in full only what rests on a folder with uncommitted changes. */
export const inFull = (...folders) =>
  !QUICK ||
  uncommitted.some((file) =>
    folders.some((folder) => resolve(file).startsWith(resolve(folder) + sep)),
  );
