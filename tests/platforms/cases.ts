/** Seeded series of calls for the real disks. Each starts in an empty project, and builds its own files. */
import { win32 } from 'node:path';
import { Random } from '../../src/core/random.ts';

const START = [
  ['fs.mkdirSync', 'Docs/Sub', { recursive: true }],
  ['fs.writeFileSync', 'Docs/Note.txt', 'note'],
  ['fs.writeFileSync', 'Café', 'coffee'],
];
const NAMES = ['Docs', 'docs', 'DOCS', 'Sub', 'sub', 'Note.txt', 'NOTE.TXT', 'new', 'New', 'CAFÉ'];

function callsOn(random, path, extra = []) {
  const flags = (...names) => Object.fromEntries(names.map((name) => [name, random.chance(0.6)]));
  const reads = 'readFileSync readdirSync statSync lstatSync existsSync accessSync readlinkSync';
  const kinds = [
    ...reads.split(' ').map((name) => () => [`fs.${name}`, path()]),
    () => ['fs.lstatSync', path(), { throwIfNoEntry: false }],
    () => ['fs.readdirSync', path(), { recursive: true }],
    () => ['fs.writeFileSync', path(), random.word()],
    () => ['fs.writeFileSync', path(), random.word(), { flag: random.pick(['wx', 'a', 'r+']) }],
    () => ['fs.mkdirSync', path(), flags('recursive')],
    () => ['fs.unlinkSync', path()],
    () => ['fs.rmdirSync', path()],
    () => ['fs.renameSync', path(), path()],
    () => ['fs.copyFileSync', path(), path()],
    () => ['fs.realpathSync', path()],
    ...extra,
  ];
  const calls = Array.from({ length: 25 }, () => random.pick(kinds)());
  return [...START, ...calls, ['everything', '.']];
}

const several = (random, names) =>
  Array.from({ length: random.pick([1, 1, 2, 2, 3]) }, () => random.pick(names));

/** Wine has no links, streams or short names. */
function windowsSeries(random) {
  const odd = [
    '.',
    'x/..',
    'Cafe\u0301',
    'new.',
    'new.',
    'new ',
    'Docs.',
    'NUL',
    'a*b',
    'a~1',
    'n'.repeat(256),
  ];
  const roots = [
    '.\\',
    'C:',
    'c:\\PROJECT\\',
    '/project/',
    '..\\..\\project\\',
    '\\\\?\\C:\\project\\',
    '//./c:/project/',
  ];
  // Wine takes a move to another drive for one within a disk, so each series has one drive to move in.
  const others = [
    'D:',
    'd:\\',
    'E:\\',
    '\\\\server\\share\\',
    '//SERVER/share/../',
    '\\\\?\\UNC\\server\\share\\',
  ];
  const path = (starts = roots) =>
    (random.chance(0.4) ? random.pick(starts) : '') +
    several(random, random.chance(0.7) ? NAMES : [...NAMES, ...odd])
      .join(random.pick(['\\', '/', '\\\\']))
      .replace(/^(\.|x\/\.\.)([\\/]+(\.|x\/\.\.))*$/, 'Docs') +
    random.pick(['', '', '', '', '\\', '/']);
  const anywhere = () => path([...roots, ...others, ...others]);
  const calls = callsOn(random, path, [
    () => ['fs.realpathSync.native', path()],
    () => ['fs.rmSync', path(), { recursive: random.chance(0.6), force: random.chance(0.5) }],
    () => ['fs.writeFileSync', anywhere(), random.word()],
    () => ['fs.mkdirSync', anywhere(), { recursive: true }],
    () => [random.pick(['fs.readFileSync', 'fs.statSync', 'fs.realpathSync']), anywhere()],
    () => [random.pick(['path.resolve', 'path.relative', 'path.join']), anywhere(), anywhere()],
    () => [
      `path.${random.pick(['normalize', 'parse', 'dirname', 'isAbsolute', 'toNamespacedPath'])}`,
      anywhere(),
    ],
    () => ['url.pathToFileURL', path(['C:', 'd:\\', '/project/'])],
  ]);
  const place = (path) =>
    win32
      .resolve('C:\\project', path)
      .replace(/^\\\\[?.]\\/, '')
      .toUpperCase();
  const isTrimmed = calls.some(([, path]) => /new[. ]|Docs\.|NUL/.test(path));
  const isUnfit = ([name, path, other]) =>
    // Under Wine, a recursive mkdir never gives up on a name that is too long, or that `\\.\` trims.
    (name === 'fs.mkdirSync' && /n{256}|^\/\/\..*(new |NUL)/.test(path)) ||
    // Wine 8 skips a rename that changes only the case. Windows does not.
    (name === 'fs.renameSync' && place(path) === place(other)) ||
    // Asked to move a folder onto a file inside it, Wine deletes the file and then fails.
    (name === 'fs.renameSync' && place(other).startsWith(`${place(path)}\\NOTE.TXT`)) ||
    // Node 20 forgets the \\?\ for subfolders and in the native realpath, so Windows trims those names.
    (((name === 'fs.readdirSync' && other) || name === 'fs.realpathSync.native') && isTrimmed);
  return calls.filter((call) => !isUnfit(call));
}

/** That disk has links, but lists every name in lower case and tells accent forms apart. */
function ignoreCaseSeries(random) {
  const path = () =>
    several(random, [...NAMES, 'link', 'LINK']).join('/') +
    random.pick(['', '', '', '', '/', '/../new']);
  const link = () => [
    'fs.symlinkSync',
    several(random, NAMES).join('/'),
    random.pick(['Link', 'docs/link']),
  ];
  // An empty folder has no size there, so copying one seems to work.
  const isFit = ([name, from]) =>
    name !== 'fs.copyFileSync' || /^(docs\/note\.txt|café)$/i.test(from);
  return callsOn(random, path, [link, link, link]).filter(isFit);
}

/** Each character with its other case, and its other accent form. */
function pairs() {
  const letters = Array.from({ length: 0xd800 - 0x80 }, (_, at) => String.fromCharCode(0x80 + at));
  return [...letters, 'ａ', 'ﬁ', '𐐨'].flatMap((letter) => {
    const forms = [letter.toUpperCase(), letter.toLowerCase()];
    if (letter < '\u0250') forms.push(letter.normalize('NFD'));
    return [...new Set(forms)].filter((other) => other !== letter).map((other) => [letter, other]);
  });
}

export function casesFor(disk, seed, count) {
  const random = new Random(seed);
  const series = disk === 'windows' ? windowsSeries : ignoreCaseSeries;
  return { series: Array.from({ length: count }, () => series(random)), pairs: pairs() };
}
