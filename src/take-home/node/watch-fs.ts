import { AsyncLocalStorage } from 'node:async_hooks';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileOf } from '../../disk/contents.ts';
import { canRead, canWrite } from '../../disk/flags.ts';
import type { EffectOp, Journal } from '../../disk/journal.ts';
import { codeFolder, shown, testBase } from './project.ts';
import { landingOf } from './this-computer.ts';

/** What a call does, and to which of its arguments. */
type Touches = (args: unknown[]) => [op: EffectOp, asked: unknown][];

const inOrder =
  (...ops: EffectOp[]): Touches =>
  (args) =>
    ops.map((op, index) => [op, args[index]]);

/** Opening a file counts as the read or the write that its flags allow. */
const opening: Touches = ([asked, flags]) => {
  const letters = typeof flags === 'string' ? flags : 'r';
  const reads = typeof flags === 'number' ? canRead(flags) : /[r+]/.test(letters);
  const writes = typeof flags === 'number' ? canWrite(flags) : /[wa+]/.test(letters);
  return (['read', 'write'] as const)
    .filter((op) => (op === 'read' ? reads : writes))
    .map((op) => [op, asked]);
};

const CALLS: Record<string, Touches> = {
  readFile: inOrder('read'),
  readdir: inOrder('list'),
  opendir: inOrder('list'),
  writeFile: inOrder('write'),
  appendFile: inOrder('write'),
  truncate: inOrder('write'),
  chmod: inOrder('write'),
  utimes: inOrder('write'),
  mkdir: inOrder('mkdir'),
  rm: inOrder('delete'),
  rmdir: inOrder('delete'),
  unlink: inOrder('delete'),
  rename: inOrder('rename', 'rename'),
  copyFile: inOrder('read', 'write'),
  cp: inOrder('read', 'write'),
  symlink: ([, asked]) => [['link', asked]],
  open: opening,
};

type Call = (...args: unknown[]) => unknown;

/** Is given the recording of each call that has succeeded, to do it and see what it added. */
type Around = (record: () => void, opensForWriting: boolean) => void;

export const NO_DESCRIPTORS =
  'Under Node, opening a file for writing is one effect. No interruption follows or tears a write through its descriptor.';

const PACKAGES = landingOf(path.join(codeFolder, 'node_modules')) + path.sep;
// Node builds some calls out of others, over several turns of the event loop.
const insideCall = new AsyncLocalStorage<boolean>();

/** Runs the host's own file work, which is no effect of the harness. */
export function unwatched<Result>(work: () => Result): Result {
  return insideCall.run(true, work);
}

/** Node loads some packages in mid-run, by their real paths, and that is no effect of the harness. */
const isPackageFile = (asked: string): boolean =>
  path.isAbsolute(asked) && landingOf(asked).startsWith(PACKAGES);

function newFolders(place: string): string[] {
  // A drive that is missing is its own parent.
  return fs.existsSync(place) || place === path.dirname(place)
    ? []
    : [...newFolders(path.dirname(place)), place];
}

/** Undefined for a descriptor, which was recorded when it was opened. */
function pathIn(argument: unknown): string | undefined {
  if (argument instanceof URL) return fileURLToPath(argument);
  return typeof argument === 'string' || Buffer.isBuffer(argument) ? String(argument) : undefined;
}

interface Writing {
  data: unknown;
  replaces: boolean;
}

function writingOf(name: string, [, data, options]: unknown[]): Writing | undefined {
  const usual = { writeFile: 'w', appendFile: 'a' }[name];
  return usual
    ? { data, replaces: ((options as { flag?: string })?.flag ?? usual) === 'w' }
    : undefined;
}

/** Takes back the end of a write that has just been made, as a kill in the middle of it would. */
function tear(journal: Journal, file: string, data: unknown): void {
  if (!journal.landing || !(typeof data === 'string' || data instanceof Uint8Array)) return;
  const bytes = Buffer.from(data);
  const lost = bytes.length - journal.landing(bytes).length;
  if (lost > 0) unwatched(() => fs.truncateSync(file, Math.max(0, fs.statSync(file).size - lost)));
}

/** Works out where a call will land, and returns a function that records it once it has succeeded. */
function prepare(journal: Journal, named: ReturnType<Touches>, writing?: Writing): () => void {
  const touches = named.flatMap(([op, argument]) => {
    const asked = pathIn(argument);
    if (asked === undefined || isPackageFile(asked)) return [];
    const follows = op === 'read' || op === 'list' || op === 'write';
    const place = landingOf(asked, follows ? 'follow' : 'name');
    return (op === 'mkdir' ? newFolders(place) : [place]).map((resolved) => ({
      op,
      asked,
      resolved,
    }));
  });
  const stray =
    testBase &&
    touches.find(
      ({ resolved }) => !(resolved + path.sep).startsWith(landingOf(testBase!) + path.sep),
    );
  if (stray) {
    journal.effect(stray.op, stray.asked, shown(stray.resolved));
    throw Object.assign(
      new Error(`EACCES: a test may not leave its temporary folder, '${stray.asked}'`),
      { code: 'EACCES' },
    );
  }
  // As in the page's timed runs, making a file and then adding to it are two effects.
  const makesFirst =
    writing?.replaces === false && touches.some(({ resolved }) => !fs.existsSync(resolved));
  return () => {
    for (const { op, asked, resolved } of touches) {
      if (makesFirst && journal.stopwatch?.isOn) journal.effect(op, shown(asked), shown(resolved));
      tear(journal, resolved, writing?.data);
      journal.effect(op, shown(asked), shown(resolved));
      if (op === 'write' && fs.statSync(resolved, { throwIfNoEntry: false })?.isFile())
        journal.change(shown(resolved), fileOf(unwatched(() => fs.readFileSync(resolved))));
    }
  };
}

function watched(journal: Journal, original: Call, name: string, around: Around): Call {
  return (...args) => {
    if (insideCall.getStore()) return original(...args);
    const named = CALLS[name]!(args);
    const ready = prepare(journal, named, writingOf(name, args));
    const opensForWriting = name === 'open' && named.some(([op]) => op === 'write');
    const record = (): void => around(ready, opensForWriting);
    const callback = args.at(-1);
    if (typeof callback === 'function') {
      const done: Call = (error, ...results) => {
        if (!error) record();
        insideCall.run(false, () => callback(error, ...results));
      };
      return unwatched(() => original(...args.with(-1, done)));
    }
    const result = unwatched(() => original(...args));
    if (result instanceof Promise) return result.then((value: unknown) => (record(), value));
    record();
    return result;
  };
}

/** Records what the harness does through node:fs. It watches; it is no sandbox. */
export function watchFs(journal: Journal, around: Around = (record) => record()): void {
  for (const name of Object.keys(CALLS)) {
    for (const [owner, key] of [
      [fs, `${name}Sync`],
      [fs, name],
      [fs.promises, name],
    ] as const)
      Reflect.set(owner, key, watched(journal, Reflect.get(owner, key) as Call, name, around));
  }
  syncBuiltinESMExports();
}
