// Windows has several ways to write one path. These leave one of each.
import path from 'node:path';
import { folders, ROOT } from './config.ts';

/** `\\?\C:\a` is `C:\a`, and `\\?\UNC\server\a` is `\\server\a`. */
function absolute(from: string, text: string): string {
  return path
    .resolve(from, text)
    .replace(/^\\\\[?.]\\([a-z]:)\\?/i, '$1\\')
    .replace(/^\\\\[?.]\\UNC\\/i, '\\\\');
}

const rootOf = (whole: string): string => path.parse(whole).root;

/** Windows applies `..` to the text, before it follows any link. */
export function windowsPath(from: string, text: string): string {
  const whole = absolute(from, text);
  const root = rootOf(whole);
  // Even a look at a stranger's share would sign the user in to it.
  const isKnown = [ROOT, ...folders.map((rule) => rule.path)].some(
    (known) =>
      rootOf(absolute(ROOT, known)).toUpperCase() === root.toUpperCase(),
  );
  if (root.startsWith('\\\\') && !isKnown)
    throw new Error(`an unknown share or device: ${text}`);
  return whole;
}
