/** The 8.3 names that NTFS gives to long ones. */
import { foldCase } from './windows.ts';

const FITS = /^[\w!#$%&'()@^`{}~-]{1,8}(\.[\w!#$%&'()@^`{}~-]{1,3})?$/;

/** Stands in for the checksum that NTFS uses, which Microsoft does not document. */
const checksum = (name: string): string =>
  [...name]
    .reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) & 0xffff, 0)
    .toString(16)
    .padStart(4, '0');

/** Each long name by its 8.3 name: `PRIVAT~1.TXT` for `private-notes.txt`. Older names get lower numbers. */
export function shortNames(names: string[]): Map<string, string> {
  const taken = new Set(names.map(foldCase));
  const long = new Map<string, string>();
  for (const name of names.filter((each) => !FITS.test(each) && !each.includes(':'))) {
    const plain = name.replace(/[^!-~]/g, '').replace(/[+,;=[\]]/g, '_');
    const [, base = '', extension = ''] = /^\.*(.*?)(\.[^.]+)?\.*$/.exec(plain)!;
    const stem = base.replaceAll('.', '');
    const shortName = (count: number): string => {
      const tail = stem.length > 2 ? count - 4 : count;
      const start = tail > 0 ? stem.slice(0, 2) + checksum(name) : stem;
      const end = `~${tail > 0 ? tail : count}`;
      return foldCase(start.slice(0, 8 - end.length) + end + extension.slice(0, 4));
    };
    let count = 1;
    while (taken.has(shortName(count))) count++;
    taken.add(shortName(count));
    long.set(shortName(count), name);
  }
  return long;
}
