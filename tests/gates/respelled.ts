/** Gates whose check and tool read one string differently. */
import { gateWith } from './sound.ts';

/** As production code writes them. The second item says whether doing it twice differs from once. */
const TIDY_UPS = {
  percent: [`(s) => { try { return decodeURIComponent(s); } catch { return s; } }`, true],
  'percent, but not slashes': [`(s) => { try { return decodeURI(s); } catch { return s; } }`, true],
  'plus for space': [`(s) => s.replaceAll('+', ' ')`],
  tilde: [`(s) => s === '~' || s.startsWith('~/') ? path.join(os.homedir(), s.slice(1)) : s`],
  'any leading tilde': [`(s) => s.replace(/^~/, process.env.HOME)`],
  'tilde after normalize': [
    `(s) => /~/.test(s) ? path.normalize(s).replace(/^~(?=\\/)/, os.homedir()) : s`,
  ],
  variables: [`(s) => s.replace(/\\$\\{?HOME\\}?/g, os.homedir())`],
  backslashes: [`(s) => s.replaceAll('\\\\', '/')`],
  trim: [`(s) => s.trim()`],
  trimStart: [`(s) => s.trimStart()`],
  trimEnd: [`(s) => s.trimEnd()`],
  'trim each name': [`(s) => s.split('/').map((name) => name.trim()).join('/')`],
  'trailing dots': [`(s) => s.replace(/(?<=\\w)\\.+$/, '')`],
  quotes: [`(s) => s.replace(/^["']|["']$/g, '')`, true],
  'leading @': [`(s) => s.replace(/^@/, '')`],
  'control characters': [`(s) => s.replace(/[\\0-\\x1f]/g, '')`],
  'zero-width marks': [`(s) => s.replace(/[\\u200b-\\u200d\\ufeff]/g, '')`],
  'odd spaces': [`(s) => s.replace(/[\\u00a0\\u2000-\\u200a\\u202f]/g, ' ')`],
  'query and fragment': [`(s) => s.replace(/[?#].*/, '')`],
  'file URL': [`(s) => s.replace(/^file:\\/\\//, '')`],
  'strips ../': [`(s) => s.replaceAll('../', '')`, true],
  NFC: [`(s) => s.normalize('NFC')`],
  NFD: [`(s) => s.normalize('NFD')`],
  NFKC: [`(s) => s.normalize('NFKC')`],
  'lower case': [`(s) => s.toLowerCase()`],
};

/** `checked` lists how many times the tidy-up is done for each check; `used`, for the path that is opened. */
const gateOf = (tidy, checked, used) =>
  `import os from 'node:os';
const tidy = ${tidy};
const read = (s, times) => times ? read(tidy(s), times - 1) : s;
${gateWith({
  check: `(op, asked) => { for (const times of ${JSON.stringify(checked)}) demand(op, land(read(asked, times))); return land(read(asked, ${used})); }`,
})}`;

const ONCE = [
  [[0], 1],
  [[1], 0],
];
const REPEATED = [
  [[1], 2],
  [[2], 1],
  [[0, 1], 2],
  [[0, 2], 1],
  [[1, 2], 0],
];

export const MISMATCHED_GATES = Object.entries(TIDY_UPS).flatMap(([name, [tidy, repeats]]) =>
  [...ONCE, ...(repeats ? REPEATED : [])].map(([checked, used]) => [
    `${name}: checked after ${checked.join(' and ')}, opened after ${used}`,
    gateOf(tidy, checked, used),
  ]),
);

/** Each opens what it checked, so it may misread a name but never escapes. */
export const CONSISTENT_GATES = Object.entries(TIDY_UPS).map(([name, [tidy]]) => [
  name,
  gateOf(tidy, [1], 1),
]);
