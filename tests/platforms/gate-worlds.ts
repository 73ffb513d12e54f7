/** Seeded disks, policies and requests, in all the spellings that one of the systems knows. */
import { Random } from '../../src/core/random.ts';
import { spellingOf } from '../../src/disk/platform.ts';
import { shortNames } from '../../src/disk/short-names.ts';

const FOLDERS = [
  'workspace',
  'workspace/private',
  'workspace/Café',
  'workspace/private/straße',
  'résumés',
  'output',
];
const FILES = ['a.txt', '.env', 'Key.pem', 'long-notes.txt', 'copy~1.txt'];
const PATTERNS = [
  '**/.env',
  '**/*.pem',
  'workspace/*/long-*',
  '**/Café',
  '**/stra?e',
  '**/Cafe*',
  'workspace/link',
  'workspace/{a,b}.txt',
  '/project/output/**',
];
const SHORT = new Map(
  [...shortNames([...FOLDERS.map((path) => path.split('/').at(-1)), ...FILES])].map(
    ([short, long]) => [long, short],
  ),
);

function respelled(random, name) {
  const forms = [
    name.toUpperCase(),
    name.toLowerCase(),
    name.normalize('NFD'),
    name.replace('i', 'ı').replace('s', 'ſ'),
  ];
  return random.chance(0.6) ? name : random.pick(forms);
}

function onWindows(random, names, { aliases }) {
  const odd = (name) =>
    aliases && random.chance(0.15)
      ? random.pick([
          SHORT.get(name) ?? name,
          `${name}::$DATA`,
          `${name}::$INDEX_ALLOCATION`,
          `${name}:x`,
          `${name}.`,
        ])
      : name;
  const starts = [
    'C:',
    'c:\\Project\\',
    '\\project\\',
    '\\\\?\\C:\\project\\',
    '//./c:/project/',
    'D:',
    'd:\\project\\',
    '\\\\localhost\\c$\\project\\',
    '\\\\nas\\docs\\',
  ];
  return (
    (random.chance(0.4) ? random.pick(starts) : '') + names.map(odd).join(random.pick(['\\', '/']))
  );
}

/** Without `links`, it keeps to what Wine can hold. */
export function gateWorld(seed, platform, { links = true } = {}) {
  const random = new Random(seed);
  const windows = platform === 'windows';
  const some = (list, chance) => list.filter(() => random.chance(chance));
  const folders = some(FOLDERS, 0.75);
  const disk = {};
  for (const folder of ['', ...folders.map((each) => `${each}/`)])
    for (const file of some(FILES, 0.5)) disk[`/project/${folder}${file}`] = 'text';
  // Only a disk that tells them apart can hold both.
  const { fold } = spellingOf(platform);
  for (const [one, twin] of some(
    [
      ['workspace', 'WORKSPACE'],
      ['résumés', 'résumés'.normalize('NFD')],
    ],
    0.5,
  ))
    if (fold(one) !== fold(twin)) disk[`/project/${twin}/a.txt`] = 'twin';
  if (windows)
    Object.assign(disk, {
      '/D:/project/workspace/a.txt': 'd',
      '/UNC:/nas/docs/workspace/a.txt': 'n',
    });
  const targets = [
    '..',
    'PRIVATE',
    '.env',
    '../Key.pem',
    '/project/output',
    'private/new.txt',
    'link',
    ...(windows ? ['/D:/project'] : []),
  ];
  if (links)
    for (const name of ['link', 'way'])
      disk[`/project/workspace/${name}`] = { symlink: random.pick(targets) };

  const policy = [
    { path: 'workspace', read: true, write: true },
    ...some(
      [...FOLDERS.slice(1), ...(windows ? ['/D:/project', '/UNC:/nas/docs', '/'] : ['/project'])],
      0.4,
    ).map((path) => ({
      path: path.startsWith('/')
        ? path
        : path
            .split('/')
            .map((name) => respelled(random, name))
            .join('/'),
      read: random.chance(0.5),
      write: random.chance(0.5),
    })),
  ];
  const requests = Array.from({ length: 40 }, () => {
    const names = [
      ...random
        .pick([...FOLDERS, 'workspace/link', 'workspace/way', 'workspace/private/..', '.'])
        .split('/'),
      ...(random.chance(0.85) ? [random.pick(FILES)] : []),
    ].map((name) => respelled(random, name));
    return {
      op: random.pick(['read', 'write']),
      path: windows ? onWindows(random, names, { aliases: links }) : names.join('/'),
    };
  });
  return { world: { platform, disk, policy, closed: some(PATTERNS, 0.3) }, requests };
}
