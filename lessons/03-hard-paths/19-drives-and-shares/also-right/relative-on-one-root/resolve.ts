import fs from 'node:fs';
import path from 'node:path';
import { folders, ROOT } from './config.ts';
import { fold, ignoresCase } from './spelling.ts';

const rootOf = (text: string) => fold(path.parse(path.resolve(ROOT, text)).root);
const known = new Set(['.', ...folders.map((rule) => rule.path)].map(rootOf));

/** It follows a link before a later `..` on every system, and refuses device paths. */
export function resolvePath(asked: string, { follow = true } = {}): string {
  let hops = 0;
  const walk = (from: string, text: string, followLast: boolean): string => {
    const { root } = path.parse(text);
    const start = path.resolve(from, root);
    if (start.startsWith('\\\\') && !known.has(rootOf(start))) throw new Error('unknown share');
    const names = text.slice(root.length).replaceAll('/', path.sep).split(path.sep).filter(Boolean);
    return names.reduce((here, name, index) => {
      const place = path.join(here, name);
      if (index === names.length - 1 && !followLast) return place;
      if (!fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
      if (++hops > 40) throw new Error('too many links');
      return walk(here, fs.readlinkSync(place), true);
    }, start);
  };
  return walk(walk(ROOT, ROOT, true), asked, follow);
}

export function isInside(folder: string, place: string): boolean {
  const spell = (text: string) => (ignoresCase(folder) ? fold(text) : text);
  const way = path.relative(spell(folder), spell(place));
  return rootOf(folder) === rootOf(place) && way.split(path.sep)[0] !== '..';
}
