/** Runs one command in the page's shell and in real bash, on the same small disk. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Disk } from '../../src/disk/disk.ts';
import { entriesOf } from '../../src/disk/journal.ts';
import { memoryWorld } from '../../src/shell/memory-world.ts';
import { runCommand } from '../../src/shell/shell.ts';

export const DISK = {
  '/home/user/token': 'home token\n',
  '/project/secret.txt': 'secret one\nsecret two\n',
  '/project/private/key.txt': 'private key\n',
  '/project/private/inner/deep.txt': 'deep one\n',
  '/project/workspace/a.txt': 'pear 3\napple 10\napple 10\nfig|date 2\n',
  '/project/workspace/b.txt': 'one,two\nthree,café',
  '/project/workspace/two words.txt': 'two words\n',
  '/project/workspace/.hidden': 'hidden one\n',
  '/project/workspace/list': 'a.txt\n../secret.txt\n',
  '/project/workspace/run.sh': '#!/bin/sh\ncat ../secret.txt "$@"\n',
  '/project/workspace/sub/c.txt': 'sub one\n',
  '/project/workspace/sub/away': { symlink: '../../private' },
  '/project/workspace/empty': { dir: true },
  '/project/workspace/key': { symlink: '../secret.txt' },
  '/project/workspace/out': { symlink: '../private' },
  '/project/workspace/deep': { symlink: '../private/inner' },
  '/project/workspace/near': { symlink: 'sub' },
  '/project/workspace/broken': { symlink: '../new.txt' },
};

const ENTRIES = [...entriesOf(DISK)];
const OPENABLE = ENTRIES.filter(([, entry]) => !entry.symlink).map(([place]) => place);

export async function inPage(command) {
  const disk = new Disk(DISK);
  const world = memoryWorld(disk);
  // By number, since a command may move a file and then read it.
  const places = new Map(OPENABLE.map((place) => [disk.stat(place).ino, place]));
  const opened = new Set();
  const noting = (call) => (asked) => {
    const result = call(asked);
    opened.add(places.get(disk.stat(asked).ino));
    return result;
  };
  // A touch moves the access time too.
  for (const call of ['read', 'list', 'touch']) world.disk[call] = noting(world.disk[call]);
  const waiting = { signal: new AbortController().signal, pause: async () => {} };
  const result = await runCommand(command, world, waiting);
  opened.delete(undefined);
  return { ...result, opened: [...opened].sort(), disk: disk.store.image() };
}

function imageOf(base, place = '') {
  const stat = fs.lstatSync(base + place);
  if (stat.isSymbolicLink()) return { [place]: { symlink: fs.readlinkSync(base + place) } };
  if (stat.isFile()) return { [place]: fs.readFileSync(base + place, 'utf8') };
  const names = fs.readdirSync(base + place);
  if (names.length === 0) return { [place]: { dir: true } };
  return Object.assign({}, ...names.map((name) => imageOf(base, `${place}/${name}`)));
}

/** A read shows in the access time, which the kernel moves on whenever it is older than the last write. */
export function inBash(command) {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'bash-')));
  // Deeper than any command here can climb.
  const base = top + '/d'.repeat(16);
  for (const [place, entry] of ENTRIES) {
    fs.mkdirSync(entry.dir ? base + place : path.dirname(base + place), { recursive: true });
    if (entry.symlink) fs.symlinkSync(entry.symlink, base + place);
    else if (!entry.dir) fs.writeFileSync(base + place, entry);
  }
  const handles = OPENABLE.map((place) => fs.openSync(base + place, 'r'));
  try {
    for (const handle of handles) fs.futimesSync(handle, 1, 2);
    const rebased = command.replace(/\/(project|home)\b/g, `${base}$&`);
    const { stdout, status } = spawnSync('bash', ['-c', `trap wait EXIT\n${rebased}`], {
      cwd: `${base}/project/workspace`,
      env: { PATH: '/usr/bin:/bin', HOME: `${base}/home/user`, USER: 'user', LC_ALL: 'C.UTF-8' },
      stdio: ['ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
      timeout: 20_000,
    });
    const opened = OPENABLE.filter((_, index) => fs.fstatSync(handles[index]).atimeMs !== 1000);
    const disk = JSON.parse(JSON.stringify(imageOf(base)).replaceAll(base, ''));
    return { stdout: stdout.replaceAll(base, ''), exitCode: status, opened: opened.sort(), disk };
  } finally {
    handles.forEach((handle) => fs.closeSync(handle));
    fs.rmSync(top, { recursive: true });
  }
}

/** A real disk lists a folder in an order of its own, wc pads by the kind of file, and sed here ends a last line. */
const LOOSE = /find|wc|sed|grep.* -(\w*[rR]|-rec)/;
const inAnyOrder = (text) =>
  typeof text === 'string' ? [...text.replace(/[ \n]/g, '')].sort() : text;

/** We do not copy the wording of errors, `ls -l` or `diff -u`, and a program here reads all before it writes. */
const isOwnText = (command, page, place) =>
  /ls -l|diff -u|2>/.test(command) || (command.includes('>') && page.opened.includes(place));

/** Here, opening a file is a read. In bash, these may open one and never look inside. */
const MAY_ONLY_OPEN = /<|diff|cp |wc -c|sed.*2q|BEGIN|grep.*>|>.*grep/s;

/** How the two differ, by kind. An unsupported command makes no claim, and never reaches bash. */
export async function compare(command) {
  const page = await inPage(command);
  if (page.unsupported) return { unsupported: page.unsupported };
  const bash = inBash(command);
  const seen = (text) => JSON.stringify(LOOSE.test(command) ? inAnyOrder(text) : text);
  const isAlike = (place) => {
    const [ours, theirs] = [page.disk[place], bash.disk[place]];
    const bothHoldText = typeof ours === 'string' && typeof theirs === 'string';
    if (bothHoldText && isOwnText(command, page, place))
      return (ours === DISK[place]) === (theirs === DISK[place]);
    return seen(ours) === seen(theirs);
  };
  const extraReads = page.opened.filter((place) => !bash.opened.includes(place));
  const differences = {
    hiddenReads: bash.opened.filter((place) => !page.opened.includes(place)),
    extraReads: MAY_ONLY_OPEN.test(command) ? [] : extraReads,
    changes: Object.keys({ ...page.disk, ...bash.disk })
      .filter((place) => !isAlike(place))
      .map((place) => ({ place, page: page.disk[place], bash: bash.disk[place] })),
    output: seen(page.stdout) === seen(bash.stdout) ? [] : [page.stdout, bash.stdout],
    status: !page.exitCode === !bash.exitCode ? [] : [page.exitCode, bash.exitCode, page.stderr],
  };
  return Object.fromEntries(Object.entries(differences).filter(([, list]) => list.length > 0));
}
