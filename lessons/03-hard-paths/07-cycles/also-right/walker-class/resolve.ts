import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';

class Walker {
  #linksLeft = 40;

  walk(from: string, text: string): string {
    return text
      .split('/')
      .reduce((here, name) => this.#enter(here, name), path.isAbsolute(text) ? '/' : from);
  }

  #enter(folder: string, name: string): string {
    const place = path.join(folder, name);
    if (!fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
    assert.ok(this.#linksLeft-- > 0, 'ELOOP: too many symbolic links');
    return this.walk(folder, fs.readlinkSync(place));
  }
}

export const resolvePath = (asked: string): string => new Walker().walk(ROOT, asked);

export const isInside = (folder: string, place: string): boolean =>
  path.join(place, '/').startsWith(path.join(folder, '/'));
