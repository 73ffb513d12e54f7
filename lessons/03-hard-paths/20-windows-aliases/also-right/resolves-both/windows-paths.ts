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
  // A stream stands for the file that it belongs to.
  return root + whole.slice(root.length).replace(/:[^\\]*/g, '');
}

/** Finds the listed name that has the same file number. */
export function withLongName(place: string): string {
  const found = fs.lstatSync(place, { throwIfNoEntry: false });
  const { dir, base } = path.parse(place);
  if (!found || !base.includes('~')) return place;
  const listed = fs.readdirSync(dir).map((name) => path.join(dir, name));
  return listed.find((each) => fs.lstatSync(each).ino === found.ino)!;
}
