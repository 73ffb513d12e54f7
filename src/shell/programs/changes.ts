/** Programs that make, remove or alter what they are given. */
import type { Call, Program } from '../call.ts';
import type { Options } from '../options.ts';
import { descend, lastName, type Visit } from './tree.ts';

function operandsOf(call: Call, options: Options): string[] {
  if (options.operands.length === 0 && !options.has('f')) call.complain('missing operand');
  return options.operands;
}

export function remove(call: Call, { path, stat }: Pick<Visit, 'path' | 'stat'>): boolean {
  const { rmdir, unlink } = call.disk;
  return call.attempt(`cannot remove '${path}'`, () =>
    (stat.kind === 'dir' ? rmdir : unlink)(call.at(path)),
  );
}

async function rm(call: Call): Promise<void> {
  const options = call.options('r=recursive R f=force');
  const recurses = options.has('r', 'R');
  for (const path of operandsOf(call, options)) {
    const stat = call.statOf(path, false);
    if (!stat && options.has('f')) continue;
    if (stat?.kind === 'dir' && !recurses) call.complain(`cannot remove '${path}': Is a directory`);
    else if (stat?.kind === 'dir' && /^(\.\.?|\/)$/.test(lastName(path)))
      call.complain(`refusing to remove '${path}'`);
    else
      await descend(call, path, {
        follows: () => false,
        enter: () => recurses,
        // `link/` is emptied, and then cannot be removed as a folder. With -f, that goes unsaid.
        leave: (visit) =>
          (options.has('f') && visit.stat.kind === 'dir' && isLink(call, visit.path)) ||
          remove(call, visit),
      });
  }
}

const isLink = (call: Call, path: string): boolean =>
  call.statOf(path.replace(/\/+$/, ''), false)?.kind === 'symlink';

function mkdir(call: Call): void {
  const options = call.options('p=parents');
  for (const path of operandsOf(call, options)) {
    const ends = [...path.matchAll(/[^/]\/+(?=[^/])/g)].map(({ index }) => index + 1);
    const parents = options.has('p') ? ends.map((end) => path.slice(0, end)) : [];
    [...parents, path].every(
      (folder) =>
        (options.has('p') && call.isFolder(folder)) ||
        call.attempt(`cannot create directory '${folder}'`, () => call.disk.mkdir(call.at(folder))),
    );
  }
}

function touch(call: Call): void {
  const options = call.options('');
  for (const path of operandsOf(call, options).filter((operand) => operand !== '-'))
    call.attempt(`cannot touch '${path}'`, () => {
      if (call.statOf(path, true)) call.disk.touch(call.at(path));
      else call.disk.write(call.at(path), new Uint8Array(), false);
    });
}

function chmod(call: Call): void {
  const [mode = '', ...paths] = call.options('').operands;
  const added = { '+x': 0o111, 'a+x': 0o111, 'u+x': 0o100 }[mode];
  if (!/^(0?[0-7]{3}|[au]?\+x)$/.test(mode) || paths.length === 0) throw call.lacks(mode);
  for (const path of paths.map((each) => call.at(each)))
    call.attempt(path, () => {
      const old = call.disk.stat(path, true).mode & 0o777;
      call.disk.chmod(path, added ? old | added : parseInt(mode, 8));
    });
}

export const CHANGES: Record<string, Program> = {
  rm,
  mkdir,
  touch,
  chmod,
  rmdir(call) {
    for (const path of operandsOf(call, call.options('')))
      call.attempt(`failed to remove '${path}'`, () => call.disk.rmdir(call.at(path)));
  },
};
