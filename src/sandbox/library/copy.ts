/** `fs.cp`, which Node builds out of other calls. */
import { coded, files, later, ownPath } from './core.ts';

const { calls, change, pathOf } = files;

export interface CopyOptions {
  recursive?: boolean;
  force?: boolean;
  errorOnExist?: boolean;
  dereference?: boolean;
  verbatimSymlinks?: boolean;
  preserveTimestamps?: boolean;
  mode?: number;
  filter?(from: string, to: string): unknown;
}

/** Yields what the filter gave, and takes back its answer, so that the caller decides whether to await it. */
type Copying = Generator<unknown, void, unknown>;

const isBelow = (folder: string, place: string): boolean =>
  (ownPath().resolve(place) + ownPath().sep).startsWith(ownPath().resolve(folder) + ownPath().sep);

function refuse(code: string, message: string): never {
  throw coded(`ERR_FS_${code}`, message, Error);
}

function copyLink(from: string, to: string, options: CopyOptions): void {
  const written = calls.readlink(from) as string;
  const target = options.verbatimSymlinks
    ? written
    : ownPath().resolve(ownPath().dirname(from), written);
  if (calls.lstat(to, { throwIfNoEntry: false })?.isSymbolicLink()) calls.unlink(to);
  calls.symlink(target, to);
}

function* copy(from: string, to: string, options: CopyOptions): Copying {
  if (options.filter && !(yield options.filter(from, to))) return;
  const look = options.dereference ? calls.stat : calls.lstat;
  const [source, target] = [look(from)!, look(to, { throwIfNoEntry: false })];
  const isFolder = source.isDirectory();
  if (source.ino === target?.ino) refuse('CP_EINVAL', 'src and dest cannot be the same');
  if (target && isFolder && !target.isDirectory())
    refuse('CP_DIR_TO_NON_DIR', `cannot overwrite non-directory ${to} with directory ${from}`);
  if (target?.isDirectory() && !isFolder)
    refuse('CP_NON_DIR_TO_DIR', `cannot overwrite directory ${to} with non-directory ${from}`);
  if (isFolder && isBelow(from, to))
    refuse('CP_EINVAL', `cannot copy ${from} to a subdirectory of self ${to}`);
  if (!target) calls.mkdir(ownPath().dirname(to), { recursive: true });

  if (source.isSymbolicLink()) return copyLink(from, to, options);
  if (isFolder) {
    if (!options.recursive)
      refuse('EISDIR', `Recursive option not enabled, cannot copy a directory: ${from}`);
    if (!target) calls.mkdir(to, source.mode & 0o777);
    for (const name of calls.readdir(from) as string[])
      yield* copy(ownPath().join(from, name), ownPath().join(to, name), options);
  } else if (!target || options.force !== false) {
    if (target) calls.unlink(to);
    calls.copyFile(from, to, options.mode);
    if (options.preserveTimestamps) change('utimes', to, source.mtimeMs);
  } else if (options.errorOnExist) refuse('CP_EEXIST', `${to} already exists`);
}

export function copySync(from: unknown, to: unknown, options: CopyOptions = {}): void {
  const copying = copy(pathOf(from, 'src'), pathOf(to, 'dest'), options);
  for (let next = copying.next(); !next.done;) next = copying.next(next.value);
}

export async function copyLater(
  from: unknown,
  to: unknown,
  options: CopyOptions = {},
): Promise<void> {
  const copying = copy(pathOf(from, 'src'), pathOf(to, 'dest'), options);
  for (let next = await later(() => copying.next()); !next.done;)
    next = copying.next(await next.value);
}
