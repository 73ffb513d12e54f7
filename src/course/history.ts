/** The rules of a work's history: what is kept, what gives way, and how two copies become one. */
import { canonical } from '../core/canonical.ts';
import type { Work, WorkVersion } from './work.ts';

export const MOST_VERSIONS = 30;
/** One large scenario's history must not fill the storage that every lesson shares. */
const MOST_CHARACTERS = 1_000_000;
/** This many stay, however large they are. */
export const FEWEST_VERSIONS = 3;

const isTouched = ({ files }: WorkVersion): boolean => Object.keys(files).length > 0;

export const sameFiles = (a: WorkVersion, b: WorkVersion): boolean =>
  canonical(a.files) === canonical(b.files);

/** Absent facts are named too, so that spreading this over a work clears the old ones. */
export function contentsOf({
  files,
  updatedAt,
  foreign,
  given,
  seen,
  borrowed,
}: WorkVersion): WorkVersion {
  return { files, updatedAt, foreign, given, seen, borrowed };
}

/** What nobody typed is worth least. The newest ranks with the pinned, or they could crowd it out. */
function worthOf({ pinned, given }: WorkVersion, age: number): number {
  if (given && !pinned) return 0;
  return pinned || age === 0 ? 2 : 1;
}

/** The work with these versions in its history. Over the limits, the oldest of least worth gives way. */
export function keeping(work: Work, versions: WorkVersion[]): Work {
  const listed = new Set(['{}', canonical(work.files)]);
  const shelved = [...versions, ...(work.shelved ?? [])]
    .sort((a, b) => (b.keptAt ?? b.updatedAt) - (a.keptAt ?? a.updatedAt))
    .filter(({ files }) => listed.size < listed.add(canonical(files)).size);
  while (
    shelved.length > MOST_VERSIONS ||
    (shelved.length > FEWEST_VERSIONS && JSON.stringify(shelved).length > MOST_CHARACTERS)
  ) {
    const worths = shelved.map(worthOf);
    shelved.splice(worths.lastIndexOf(Math.min(...worths)), 1);
  }
  return { ...work, shelved: shelved.length > 0 ? shelved : undefined };
}

/** The newer of two copies is shown, but an untouched one never hides real work. */
export function supersedes(theirs: Work, here: Work): boolean {
  return isTouched(theirs) === isTouched(here)
    ? theirs.updatedAt > here.updatedAt
    : isTouched(theirs);
}

/** Two copies of one piece of work as one. The files that are not shown join the history. */
export function merge(here: Work, theirs: Work, why: string, now: number): Work {
  const [shown, other] = supersedes(theirs, here) ? [theirs, here] : [here, theirs];
  const passed =
    (theirs.passed?.updatedAt ?? -1) > (here.passed?.updatedAt ?? -1) ? theirs.passed : here.passed;
  const work = { ...other, ...shown, ...contentsOf(shown), passed, shelved: shown.shelved };
  if (other.foreign && sameFiles(shown, other)) work.foreign = true;
  return keeping(work, [{ ...contentsOf(other), why, keptAt: now }, ...(other.shelved ?? [])]);
}
