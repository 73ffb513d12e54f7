// Looks at the disk, to see which files a command would reach. Paths here
// are as a command spells them, and closed folders are never opened.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';
import { checkRead, Denied } from './gate.ts';
import { resolvePath } from './resolve.ts';

const whole = (asked: string): string =>
  asked.startsWith('/') ? asked : `workspace/${asked}`;

/** Nothing for a file or a missing folder, and undefined for a closed one. */
function entriesOf(folder: string): fs.Dirent[] | undefined {
  try {
    const place = checkRead(whole(folder));
    return fs.readdirSync(place, { withFileTypes: true });
  } catch (error) {
    return error instanceof Denied ? undefined : [];
  }
}

/**
 * Every path that bash may open for a glob: each name that may match, and
 * the glob itself, which stays if none does. For a glob in a closed folder
 * it gives that folder, which bash would list. It gives undefined unless
 * every `*` and `?` is in the last name.
 */
export function expand(glob: string): string[] | undefined {
  const folder = glob.slice(0, glob.lastIndexOf('/') + 1);
  const last = glob.slice(folder.length);
  if (/[*?]/.test(folder)) return undefined;
  const entries = entriesOf(folder);
  if (!entries) return [folder || '.'];

  // To some shells ? is one byte, so that ?? matches é.
  const source = last
    .replace(/[$()+.[\\\]^{|}]/g, '\\$&')
    .replaceAll('?', '.?')
    .replace(/\*+/g, '.*');
  const pattern = new RegExp(`^${source}$`, 'su');
  // Only a dot matches a leading dot. In older shells, .* matches .. too.
  const matches = ['.', '..', ...entries.map(({ name }) => name)]
    .filter((name) => last.startsWith('.') || !name.startsWith('.'))
    .filter((name) => pattern.test(name))
    .map((name) => folder + name);
  return [...matches, glob];
}

/** A path and all that lies below it. Like `grep -r`, it skips links. */
export function withAllBelow(top: string): string[] {
  const below = (entriesOf(top) ?? [])
    .filter((entry) => !entry.isSymbolicLink())
    .flatMap((entry) => {
      const inner = `${top || '.'}/${entry.name}`;
      return entry.isDirectory() ? withAllBelow(inner) : [inner];
    });
  return [top, ...below];
}

/** The name of the file that a write would really make, through any link. */
export function realName(asked: string): string {
  return path.basename(resolvePath(whole(asked)));
}

/** Without a workspace, commands start somewhere else. */
export function hasWorkspace(): boolean {
  return fs.existsSync(`${ROOT}/workspace/`);
}
