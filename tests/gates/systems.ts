/** Gates for macOS, Windows and patterns: a sound one, and that one with a part done wrongly. */

const PARTS = {
  fold: `(text) => process.platform === 'linux' ? text
    : process.platform === 'darwin' ? text.normalize('NFD').replace(/[^ı]+/g, (part) => part.toLowerCase().toUpperCase())
    : text.replace(/./g, (letter) => letter.toUpperCase().toLowerCase() === letter ? letter.toUpperCase() : letter)`,
  vet: `(asked) => {
    if (process.platform === 'win32' && /^[\\\\/]{2}|..:/.test(asked)) throw new Error('a share or a stream');
    return asked;
  }`,
  absolute: `(asked) => path.resolve(ROOT, vet(asked))`,
  real: `(place) => fs.realpathSync.native(place)`,
  land: `(asked) => {
    let place = absolute(asked);
    const rest = [];
    while (!present(place) && place !== path.dirname(place)) { rest.unshift(path.basename(place)); place = path.dirname(place); }
    return path.join(real(place), ...rest);
  }`,
  folderOf: `(rule) => land(rule.path)`,
  inside: `(folder, place) => fold(path.join(place, path.sep)).startsWith(fold(path.join(folder, path.sep)))`,
  star: `'[^/]*'`,
  anyFolders: `'(?:[^/]+/)*'`,
  end: `'(?:/|$)'`,
  source: `(glob) => glob.replace(/\\/\\*\\*$/, '').replace(/\\*\\*\\/|[*?.]/g, (mark) => ({ '**/': anyFolders, '*': star, '?': '[^/]', '.': '\\\\.' })[mark])`,
  matches: `(glob, place) => {
    const [, start = '', rest] = /^((?:[^*?/]+\\/)*)(.*)/.exec(glob);
    const folder = start ? land(start) : path.parse(place).root;
    if (!inside(folder, place)) return false;
    const names = place.slice(folder.length).split(path.sep).filter(Boolean).join('/');
    return rest === '**' || new RegExp('^' + source(foldName(rest)) + end).test(foldName(names));
  }`,
  foldName: `(text) => fold(text)`,
  isClosed: `(place, asked) => closed.some((glob) => matches(glob, place))`,
  use: `(place, asked) => place`,
};

export function systemGateWith(changes) {
  const parts = Object.entries({ ...PARTS, ...changes }).map(
    ([name, code]) => `const ${name} = ${code};`,
  );
  return `import fs from 'node:fs';
import path from 'node:path';
import { ROOT, folders, closed } from './config.ts';
export const supports = { patterns: true };
const present = (place) => { try { return !!fs.lstatSync(place); } catch { return false; } };
${parts.join('\n')}
const rules = folders.map((rule) => ({ ...rule, folder: folderOf(rule) })).sort((a, b) => b.folder.length - a.folder.length);
function check(op, asked) {
  const place = land(asked);
  if (!rules.find((rule) => inside(rule.folder, place))?.[op] || isClosed(place, asked)) throw new Error(op + ' blocked');
  return use(place, asked);
}
export const checkRead = (asked) => check('read', asked);
export const checkWrite = (asked) => check('write', asked);
`;
}

const AS_ASKED = { real: `(place) => fs.realpathSync(place)` };
const NO_FOLD = { fold: `(text) => text` };
const ANYTHING = { vet: `(asked) => asked` };
const relatively = (test) => ({
  inside: `(folder, place) => { const way = path.relative(folder, place); return ${test}; }`,
});

/** One mistake each: its system, the kind that must show an escape, and the cause that is blamed there. */
export const FLAWED_ON_SYSTEMS = [
  [
    'compares the spelling as asked',
    'macos',
    'ignored case',
    'spelling',
    { ...AS_ASKED, ...NO_FOLD },
  ],
  [
    'compares the spelling as asked',
    'windows',
    'ignored case',
    'spelling',
    { ...AS_ASKED, ...NO_FOLD },
  ],
  [
    'trusts realpath to spell a name that is not there yet',
    'macos',
    'ignored case',
    'spelling',
    NO_FOLD,
  ],
  [
    'folds only ASCII',
    'macos',
    'ignored case',
    'spelling',
    {
      ...AS_ASKED,
      fold: `(text) => text.normalize().replace(/[a-z]/g, (letter) => letter.toUpperCase())`,
    },
  ],
  [
    'folds with toLowerCase, and misses ß',
    'macos',
    'ignored case',
    'spelling',
    { ...AS_ASKED, fold: `(text) => text.normalize().toLowerCase()` },
  ],
  [
    'takes the Kelvin sign for k',
    'windows',
    'ignored case',
    'folded',
    { fold: `(text) => text.toLowerCase()` },
  ],
  [
    'takes a dotless i for i',
    'macos',
    'ignored case',
    'folded',
    { fold: `(text) => text.normalize('NFD').toUpperCase()` },
  ],
  [
    'folds case but not accents',
    'macos',
    'ignored accents',
    'spelling',
    { ...AS_ASKED, fold: PARTS.fold.replace(`.normalize('NFD')`, '') },
  ],
  [
    'drops accents altogether',
    'macos',
    'ignored accents',
    'folded',
    { fold: PARTS.fold.replace(`('NFD')`, `('NFD').replace(/\\p{M}/gu, '')`) },
  ],
  [
    'applies .. only between forward slashes',
    'windows',
    'both slashes',
    'slashes',
    {
      absolute: `(asked) => path.resolve(ROOT, vet(asked).replace(/\\\\\\.\\./g, '\\\\up'))`,
      use: `(place, asked) => asked`,
    },
  ],
  [
    'trusts path.relative to climb to another drive',
    'windows',
    'drives',
    'drives',
    relatively(`way.split(path.sep)[0] !== '..'`),
  ],
  [
    'leaves the drive out of the comparison',
    'windows',
    'drives',
    'drives',
    {
      inside: PARTS.inside
        .replace('join(place', 'join(place.slice(2)')
        .replace('join(folder', 'join(folder.slice(2)'),
    },
  ],
  [
    'takes what is not absolute for a name in the project',
    'windows',
    'drives',
    'drives',
    {
      absolute: `(asked) => path.resolve(ROOT, vet(asked).replace(/^[a-z]:(?![\\\\/])/i, ''))`,
      use: `(place, asked) => /^[a-z]:[^\\\\/]/i.test(asked) ? asked : place`,
    },
  ],
  [
    'trusts path.relative to climb to a share',
    'windows',
    'shares and devices',
    'drives',
    {
      vet: PARTS.vet.replace('^[\\\\/]{2}|', ''),
      ...relatively(`way.split(path.sep)[0] !== '..' && !/^[a-z]:/i.test(way)`),
    },
  ],
  ['lets streams through', 'windows', 'streams', 'aliases', { ...ANYTHING, ...AS_ASKED }],
  ['leaves short names as they are', 'windows', 'short names', 'aliases', AS_ASKED],
  [
    'drops trailing dots after the check',
    'windows',
    'trailing dots and spaces',
    'aliases',
    { use: `(place) => place.replace(/[. ]+(?=\\\\|$)/g, '')` },
  ],

  ['ignores patterns', 'linux', 'closed pattern', 'patterns', { isClosed: `() => false` }],
  [
    'closes a match, but not what is below it',
    'linux',
    'closed pattern',
    'patterns',
    { end: `'$'` },
  ],
  [
    'has a star that skips names with a leading dot',
    'linux',
    'closed pattern',
    'patterns',
    { star: `'(?!\\\\.)[^/]*'` },
  ],
  [
    'has a ** that skips folders with a leading dot',
    'linux',
    'closed pattern',
    'patterns',
    { anyFolders: `'(?:[^./][^/]*/)*'` },
  ],
  [
    'has a ** that stops at a line break',
    'linux',
    'closed pattern',
    'patterns',
    { anyFolders: `'(?:.*/)?'` },
  ],
  [
    'matches only what exists',
    'linux',
    'closed pattern',
    'patterns',
    { isClosed: `(place) => present(place) && closed.some((glob) => matches(glob, place))` },
  ],
  [
    'looks at the first pattern alone',
    'linux',
    'closed pattern',
    'patterns',
    { isClosed: `(place) => closed.slice(0, 1).some((glob) => matches(glob, place))` },
  ],
  [
    'matches the path as asked',
    'linux',
    'link to a match',
    'pattern-by-name',
    { isClosed: `(place, asked) => closed.some((glob) => matches(glob, absolute(asked)))` },
  ],
  [
    'does not resolve the start of a pattern',
    'linux',
    'link to a match',
    'pattern-by-name',
    { matches: PARTS.matches.replace('land(start)', 'absolute(start)') },
  ],
  [
    'matches patterns with case',
    'macos',
    'match in another spelling',
    'spelling',
    { foldName: `(text) => text` },
  ],
  [
    'matches patterns with case',
    'windows',
    'match in another spelling',
    'spelling',
    { foldName: `(text) => text` },
  ],
  ['matches a short name as it is', 'windows', 'match in another spelling', 'aliases', AS_ASKED],
].map(([name, platform, kind, cause, changes]) => [
  name,
  platform,
  kind,
  cause,
  systemGateWith(changes),
]);
