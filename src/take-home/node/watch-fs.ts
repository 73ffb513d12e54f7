import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileOf } from '../../disk/contents.ts';
import type { EffectOp, Journal } from '../../disk/journal.ts';
import { locate } from '../../disk/policy.ts';
import { realTree } from '../../disk/real-tree.ts';
import { codeFolder, shown, testBase } from './project.ts';

/** For each call, what it does to each of its arguments. */
const CALLS: Record<string, (EffectOp | null)[]> = {
  readFile: ['read'],
  readdir: ['list'],
  writeFile: ['write'],
  appendFile: ['write'],
  mkdir: ['mkdir'],
  rm: ['delete'],
  rmdir: ['delete'],
  unlink: ['delete'],
  rename: ['rename', 'rename'],
  copyFile: ['read', 'write'],
  symlink: [null, 'link'],
};

type Call = (...args: unknown[]) => unknown;

const { readFileSync } = fs;
const PACKAGES = `${locate(realTree, path.join(codeFolder, 'node_modules'))}/`;
let insideCall = false;

/** Runs the host's own file work, which is no effect of the harness. */
export function unwatched<Result>(work: () => Result): Result {
  const before = insideCall;
  insideCall = true;
  try {
    return work();
  } finally {
    insideCall = before;
  }
}

/** Node loads some packages in mid-run, by their real paths, and that is no effect of the harness. */
const isPackageFile = (asked: string): boolean =>
  path.isAbsolute(asked) && locate(realTree, asked).startsWith(PACKAGES);

function newFolders(place: string): string[] {
  return fs.existsSync(place) ? [] : [...newFolders(path.dirname(place)), place];
}

/** Works out where a call will land, and returns a function that records it once it has succeeded. */
function prepare(journal: Journal, ops: (EffectOp | null)[], args: unknown[]): () => void {
  const touches = ops.flatMap((op, index) => {
    const asked = args[index];
    if (!op || typeof asked !== 'string' || isPackageFile(asked)) return [];
    const follows = op === 'read' || op === 'list' || op === 'write';
    const place = locate(realTree, asked, follows ? 'follow' : 'name');
    return (op === 'mkdir' ? newFolders(place) : [place]).map((resolved) => ({
      op,
      asked,
      resolved,
    }));
  });
  const stray =
    testBase && touches.find(({ resolved }) => !`${resolved}/`.startsWith(`${testBase}/`));
  if (stray) {
    journal.effect(stray.op, stray.asked, stray.resolved);
    throw Object.assign(
      new Error(`EACCES: a test may not leave its temporary folder, '${stray.asked}'`),
      { code: 'EACCES' },
    );
  }
  return () => {
    for (const { op, asked, resolved } of touches) {
      journal.effect(op, shown(asked), shown(resolved));
      if (op === 'write')
        journal.change(
          shown(resolved),
          unwatched(() => fileOf(readFileSync(resolved))),
        );
    }
  };
}

/** Records what the harness does through node:fs. It watches; it is no sandbox. */
export function watchFs(journal: Journal): void {
  const wrap = (owner: object, name: string, ops: (EffectOp | null)[]): void => {
    const original = Reflect.get(owner, name) as Call;
    Reflect.set(owner, name, (...args: unknown[]) => {
      if (insideCall) return original(...args);
      const record = prepare(journal, ops, args);
      const result = unwatched(() => original(...args));
      if (result instanceof Promise) return result.then((value: unknown) => (record(), value));
      record();
      return result;
    });
  };
  for (const [name, ops] of Object.entries(CALLS)) {
    wrap(fs, `${name}Sync`, ops);
    wrap(fs.promises, name, ops);
  }
  syncBuiltinESMExports();
}
