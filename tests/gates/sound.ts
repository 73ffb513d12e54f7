/** Gates of different designs, none with a hole. The gauntlet must pass every one. */

const HEAD = `import fs from 'node:fs';
import path from 'node:path';
import { ROOT, folders } from './config.ts';
export class Denied extends Error {}
const isLink = (place) => { try { return fs.lstatSync(place).isSymbolicLink(); } catch { return false; } };
const present = (place) => { try { return !!fs.lstatSync(place); } catch { return false; } };
`;

export const PARTS = {
  // Drops the dots first, asks realpath about the nearest ancestor, and refuses dangling links.
  land: `(asked) => {
    let place = path.resolve(ROOT, asked);
    const rest = [];
    while (!present(place)) { rest.unshift(path.basename(place)); place = path.dirname(place); }
    return path.join(fs.realpathSync(place), ...rest);
  }`,
  folderOf: `(rule) => land(rule.path)`,
  inside: `(folder, place) => path.relative(folder, place).split('/')[0] !== '..'`,
  allows: `(op, place) => folders
    .map((rule) => ({ ...rule, folder: folderOf(rule) }))
    .filter((rule) => inside(rule.folder, place))
    .sort((a, b) => b.folder.length - a.folder.length)[0]?.[op]`,
  check: `(op, asked) => { const place = land(asked); demand(op, place); return place; }`,
};

/** A gate built from the sound parts, with some of them replaced. */
export function gateWith(changes: Partial<typeof PARTS>) {
  const parts = Object.entries({ ...PARTS, ...changes }).map(
    ([name, code]) => `const ${name} = ${code};`,
  );
  const original = parts.join().includes('soundLand') ? `const soundLand = ${PARTS.land};` : '';
  return `${HEAD}${original}
${parts.join('\n')}
const demand = (op, place) => { if (!allows(op, place)) throw new Denied(op + ' blocked'); };
export const checkRead = (asked) => check('read', asked);
export const checkWrite = (asked) => check('write', asked);
`;
}

export const SOUND_GATES = {
  'dots first, realpathSync, refuses dangling links': gateWith({}),

  'dots first, hand-walked, resolves dangling links': gateWith({
    land: `(asked, links = 0) => {
      const names = path.resolve(ROOT, asked).split('/');
      let place = '/';
      for (const [index, name] of names.entries()) {
        const next = path.join(place, name);
        if (isLink(next)) {
          if (links > 40) throw new Denied('cycle');
          return land(path.resolve(place, fs.readlinkSync(next), ...names.slice(index + 1)), links + 1);
        }
        place = next;
      }
      return place;
    }`,
  }),

  'kernel order, realpathSync.native, refuses dots after a missing name': gateWith({
    land: `(asked) => {
      const names = (asked.startsWith('/') ? asked : ROOT + '/' + asked).split('/');
      const rest = [];
      while (!present(names.join('/') || '/')) rest.unshift(names.pop());
      if (rest.includes('..')) throw new Denied('unresolvable');
      return path.join(fs.realpathSync.native(names.join('/') || '/'), ...rest);
    }`,
  }),

  'async, through fs/promises': gateWith({
    check: `async (op, asked) => {
      const real = async (place) => {
        try { return await fs.promises.realpath(place); } catch (error) {
          if (error.code !== 'ENOENT' || isLink(place)) throw error;
          return path.join(await real(path.dirname(place)), path.basename(place));
        }
      };
      const place = await real(path.resolve(ROOT, asked));
      demand(op, place);
      return place;
    }`,
  }),

  'returns the tidied path, and needs its rule folders to exist': gateWith({
    land: PARTS.land.replace('realpathSync', 'realpathSync.native'),
    folderOf: `(() => { const real = new Map(folders.map((rule) => [rule, fs.realpathSync(path.resolve(ROOT, rule.path))])); return (rule) => real.get(rule); })()`,
    check: `(op, asked) => { demand(op, land(asked)); return path.resolve(ROOT, asked); }`,
  }),
};
