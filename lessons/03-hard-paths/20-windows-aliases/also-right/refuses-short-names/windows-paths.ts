// Windows has several ways to write one path. These leave one of each.
import fs from 'node:fs';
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
    (known) => rootOf(absolute(ROOT, known)).toUpperCase() === root.toUpperCase(),
  );
  if (root.startsWith('\\\\') && !isKnown) throw new Error(`an unknown share or device: ${text}`);
  // `.env::$DATA` opens `.env`, and `a.txt:x` hides text behind `a.txt`.
  if (whole.includes(':', root.length)) throw new Error(`a stream: ${text}`);
  return whole;
}

/** A folder lists only long names, so a name that opens and is not listed is a short one. */
export function withLongName(place: string): string {
  const { dir, base } = path.parse(place);
  if (!base.includes('~') || !fs.lstatSync(place, { throwIfNoEntry: false })) return place;
  if (fs.readdirSync(dir).some((name) => name.toLowerCase() === base.toLowerCase())) return place;
  throw new Error('a short name');
}
