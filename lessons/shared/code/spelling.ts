// Many disks take `Notes` and `NOTES` for one name. The system does not
// tell which, since Linux can mount such a disk, so this asks the disk.
import fs from 'node:fs';
import path from 'node:path';

/** The same text for every spelling that a disk might take for one name. */
export function fold(text: string): string {
  // Windows pairs one letter with one, so ß is not ss.
  if (process.platform === 'win32')
    return text.replace(/./g, (letter) => {
      const lower = letter.toLowerCase();
      return lower.toUpperCase() === letter.toUpperCase() ? lower : letter;
    });
  // In ASCII, only the case can differ.
  if (/^[ -~]*$/.test(text)) return text.toUpperCase();
  // macOS takes ß for ss, and é for e with an accent, but not ı for i.
  return text
    .normalize('NFD')
    .replace(/[^ı]+/g, (part) => part.toLowerCase().toUpperCase())
    .normalize('NFC');
}

export function lookUp(place: string): fs.BigIntStats | undefined {
  try {
    return fs.lstatSync(place, { bigint: true });
  } catch {
    return undefined;
  }
}

/** A disk gives each file a number, which all its spellings share. */
export function isOneFile(a?: fs.BigIntStats, b?: fs.BigIntStats): boolean {
  return a?.dev === b?.dev && a?.ino === b?.ino;
}

/** Tries the nearest name that exists in another case. Unsure means yes. */
export function ignoresCase(place: string): boolean {
  const { dir, base } = path.parse(place);
  if (base === '') return process.platform !== 'linux';
  const found = lookUp(place);
  // Where another disk begins, the name belongs to the one above.
  if (found && found.dev !== lookUp(dir)?.dev) return true;
  const other = base.replace(/[a-z]/gi, (letter) =>
    letter < 'a' ? letter.toLowerCase() : letter.toUpperCase(),
  );
  if (!found || other === base) return ignoresCase(dir);
  return isOneFile(found, lookUp(path.join(dir, other)));
}

/** Counts names, since two spellings of a folder can differ in length. */
export function depthOf(folder: string): number {
  return folder.split(path.sep).filter(Boolean).length;
}
