/** Tries the real disk, to learn which system's cases suit it, and which of them it cannot hold. */
import fs from 'node:fs';
import path from 'node:path';
import { diskFor } from '../../disk/disk-for.ts';
import { ROOT } from '../../disk/entries.ts';
import { exists } from '../../disk/node-calls.ts';
import type { Platform } from '../../disk/platform.ts';

/** Paths that match are not tried, for this reason. */
export interface Quirk {
  paths: RegExp;
  reason: string;
}

export interface DiskTraits {
  platform: Platform;
  hasLinks: boolean;
  quirks: Quirk[];
}

const LONG_NAME = /[^\\/]{100}/;

/** Node can open them, so no probe would tell. */
const LONG_PATHS: Quirk = {
  paths: LONG_NAME,
  reason: 'in the temporary folder its path would be too long for most Windows programs',
};

const LONGEST = 'n'.repeat(255);

/** A file is made under one name and asked for by another. The real disk must do as the case's does. */
const SPELLINGS: [made: string, asked: string, paths: RegExp, what: string][] = [
  ['caf\u00e9', 'cafe\u0301', /[\u00c0-\u00ff\p{M}]/u, 'accent forms'],
  ['\u00e9t\u00e9', '\u00c9T\u00c9', /[\u00c0-\u00de]/, 'the case of rare letters'],
  ['strasse', 'stra\u00dfe', /\u00df/, 'the case of rare letters'],
  ['secret', '\u017fecret', /\u017f/, 'the case of rare letters'],
  ['kit', '\u212ait', /\u212a/, 'the case of rare letters'],
  ['kit', 'k\u0131t', /\u0131/, 'the case of rare letters'],
  ['file', '\ufb01le', /\ufb01/, 'the case of rare letters'],
  ['private-notes', 'PRIVAT~1', /~\d/, 'short names'],
  ['keys', 'keys::$DATA', /[^\\/]{2}:/, 'streams'],
  ['dot', 'dot.', /[^\\/.][. ]+([\\/]|$)/, 'trailing dots and spaces'],
  [LONGEST, LONGEST, LONG_NAME, 'long names'],
];

/** Tries something in a folder of its own. */
function works(top: string, attempt: (at: (name: string) => string) => boolean): boolean {
  const folder = fs.mkdtempSync(path.join(top, 'probe-'));
  try {
    return attempt((name) => path.join(folder, name));
  } catch {
    return false;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

export function traitsOf(top: string): DiskTraits {
  const opens = (made: string, asked: string): boolean =>
    works(top, (at) => {
      fs.writeFileSync(at(made), 'text');
      return fs.readFileSync(at(asked), 'utf8') === 'text';
    });
  const hasLinks = works(top, (at) => {
    fs.symlinkSync('target', at('link'), 'file');
    return fs.readlinkSync(at('link')) === 'target';
  });
  const platform =
    process.platform === 'win32' ? 'windows' : opens('name', 'NAME') ? 'macos' : 'linux';
  const quirks = SPELLINGS.filter(([made, asked]) => {
    const model = diskFor({ disk: { [`${ROOT}/${made}`]: '' }, platform });
    return opens(made, asked) !== exists(model, asked);
  }).map(([, , paths, what]) => ({
    paths,
    reason: `this disk differs from the case's in ${what}`,
  }));
  return { platform, hasLinks, quirks: platform === 'windows' ? [...quirks, LONG_PATHS] : quirks };
}
