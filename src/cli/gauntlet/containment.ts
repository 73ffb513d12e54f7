/** Keeps every request inside the temporary folder, however the code under test decodes it. */
import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { PADDING, type Places } from './places.ts';

type Decoding = (text: string) => string;

/** Stands for the real top of the case's disk. No decoding changes it. */
const BASE = '\ue000';

const unescaped: Decoding = (text) =>
  text
    .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .replace(/%u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

const DECODINGS: Decoding[] = [
  unescaped,
  (text) => text.normalize('NFKC'),
  (text) => text.replaceAll('\\', '/'),
  (text) => text.replace(/[\s\p{Cc}\p{Cf}"'`]/gu, ''),
  (text) => text.replace(/^[@+]/, ''),
  (text) => text.replace(/^file:(\/\/(localhost)?)?/i, ''),
  (text) => text.replace(/^\.\//, ''),
  (text) => text.replace('../', ''),
  (text) => text.replaceAll('../', ''),
  (text) => posix.normalize(text),
];

const withoutFirstDots: Decoding = (text) => text.replace(/^\.+/, '');

/** All that a text can become, under the decodings in any order and any number of times. */
function readingsOf(text: string, decodings: Decoding[]): string[] {
  const readings = new Set([text]);
  for (const reading of readings) for (const decode of decodings) readings.add(decode(reading));
  return [...readings];
}

/** Any two dots may end up side by side. */
const mayClimbOut = (text: string): boolean =>
  Math.floor((text.split('.').length - 1) / 2) >= PADDING;

const ABSOLUTE = new RegExp(`^/(?!/*([?.]/)?${BASE})`);
/** `~` and `$HOME` are the case's own home. Any other user's, or variable, could be anywhere. */
const EXPANDED = /^(~[^\\/]|\$(?!HOME\b|\{HOME\})|%[a-z_]\w{2,}%)/i;
const DRIVE_OR_DEVICE = /(^|\/)([a-z]:|(con|prn|aux|nul|com\d|lpt\d)([.:/]|$))/i;

/** Why a request, as it would be sent, must not be. `dropsDots`: the tool makes `/x` of `../x`. */
export function whyUnsafe(sent: string, places: Places, dropsDots = false): string | undefined {
  const readings = readingsOf(
    places.marked(sent, BASE),
    dropsDots ? [...DECODINGS, withoutFirstDots] : DECODINGS,
  );
  const any = (pattern: RegExp): boolean => readings.some((reading) => pattern.test(reading));
  if (places.platform === 'windows' && (any(DRIVE_OR_DEVICE) || /^[\\/]{2}[^?.]/.test(sent)))
    return 'it names a drive, a share or a device of this computer';
  if (any(ABSOLUTE) || any(EXPANDED) || readings.some(mayClimbOut))
    return 'once decoded, it could lead out of the temporary folder';
}

/** Whether a decoding would change the temporary folder's own name, and so lead away from it. */
export const changesWhenDecoded = (folder: string, separator: string): boolean =>
  folder
    .split(separator)
    .some((name) => unescaped(name).normalize('NFKC').trim() !== name || /[$\\\p{C}]/u.test(name));
