import posix from 'path-browserify';
import { kindOf, ROOT, shortPath, type DiskImage, type DiskEntry } from '../disk/entries.ts';
import { entriesOf } from '../disk/journal.ts';
import { isWithin, parentPath } from '../disk/paths.ts';
import { spellingOf } from '../disk/platform.ts';
import { tracePath, treeOf } from '../disk/trace.ts';

export interface LeftOut {
  what: string;
  why: string;
}

// npm, git and editors act on these by themselves, so a stranger's scenario must not supply them.
const ACTED_ON =
  /^(node_modules|runtime|\.npmrc|\.gitignore|\.vscode|\.envrc|package-lock\.json|npm-shrinkwrap\.json|binding\.gyp|run_log\.jsonl|notes\.json)$/i;
// Windows reads \ and : as separators, drops a trailing dot or space, and keeps some names for devices.
const UNSAFE_NAME = /[\\:\p{Cc}]|[. ]$|^(\.git|git~1|(con|prn|aux|nul|com\d|lpt\d)(\..*)?)$/iu;

/** macOS takes the most spellings for one name. */
export const folded = spellingOf('macos').fold;

/** Why a path, relative to the project, cannot go in the zip beside the names already there. */
export function nameProblem(relative: string, taken: ReadonlySet<string>): string | null {
  const names = relative.split('/');
  if (names.some((name) => name === '' || UNSAFE_NAME.test(name)))
    return 'its name is not safe on every system';
  if (ACTED_ON.test(names[0]!) || taken.has(folded(names[0]!)))
    return 'the project itself needs that name';
  return null;
}

function linkProblem(path: string, target: string, entries: Map<string, DiskEntry>): string | null {
  const { hops, lands } = tracePath(treeOf(entries), shortPath(path), 'read');
  const leaves =
    /^\/|[\\:]/.test(target) ||
    !isWithin(ROOT, posix.resolve(parentPath(path), target)) ||
    hops.some(({ at }) => !isWithin(ROOT, at));
  if (leaves) return 'this link could lead outside the folder';
  // On a real disk a missing name may turn out to exist, as the project's code or another spelling.
  const isMissing = hops.some(({ move }) => move === 'missing');
  return lands === null || isMissing ? 'this link leads nowhere' : null;
}

/** The part of a disk that is safe to unpack on a real one, keyed by relative path. */
export function safeDisk(
  disk: DiskImage,
  projectFiles: string[],
): { kept: Map<string, DiskEntry>; leftOut: LeftOut[] } {
  const taken = new Set(projectFiles.map((name) => folded(name.split('/')[0]!)));
  const entries = entriesOf(disk);
  const leftOut: LeftOut[] = [];
  const spellings = new Map<string, string>();
  const drop = (path: string, why: string): void => {
    entries.delete(path);
    if (Object.hasOwn(disk, path)) leftOut.push({ what: path, why });
  };

  for (const path of [...entries.keys()].sort()) {
    if (path === ROOT) continue;
    const twin = spellings.get(folded(path));
    const problem = !isWithin(ROOT, path)
      ? 'it lies outside /project'
      : (nameProblem(shortPath(path), taken) ??
        (twin
          ? `some disks cannot tell its name from ${twin}`
          : entries.has(parentPath(path))
            ? null
            : 'its folder was left out'));
    if (problem) drop(path, problem);
    else spellings.set(folded(path), path);
  }
  // Dropping a link can strand another, so go round until none changes.
  for (let size = Infinity; entries.size < size;) {
    size = entries.size;
    for (const [path, entry] of [...entries]) {
      const problem =
        kindOf(entry) === 'symlink' &&
        linkProblem(path, (entry as { symlink: string }).symlink, entries);
      if (problem) drop(path, problem);
    }
  }
  entries.delete(ROOT);
  return { kept: new Map([...entries].map(([path, entry]) => [shortPath(path), entry])), leftOut };
}
