import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Builds a disk image in a temporary folder. `base` stands for the image's `/`. */
export function plantOnRealDisk(image) {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'gatehouse-')));
  // Deep enough that no test path climbs out of the temporary folder.
  const base = path.join(top, ...'pppppppppppppppp');
  const real = (place) => (place.startsWith('/') ? base + place : place);
  fs.mkdirSync(real('/project'), { recursive: true });
  for (const [place, entry] of Object.entries(image)) {
    fs.mkdirSync(entry.dir ? real(place) : path.dirname(real(place)), { recursive: true });
    if (typeof entry === 'string') fs.writeFileSync(real(place), entry);
    else if ('base64' in entry) fs.writeFileSync(real(place), entry.base64, 'base64');
    else if (entry.symlink) fs.symlinkSync(real(entry.symlink), real(place));
  }
  return { base, real, remove: () => fs.rmSync(top, { recursive: true }) };
}

/** A real folder in a scenario's notation, with `prefix` in place of the folder's own path. */
export function readRealDisk(folder, prefix = '', base = folder) {
  const image = {};
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const [real, place] = [path.join(folder, entry.name), `${prefix}/${entry.name}`];
    if (entry.isSymbolicLink()) image[place] = { symlink: fs.readlinkSync(real).replace(base, '') };
    else if (entry.isFile()) {
      const bytes = fs.readFileSync(real);
      image[place] = isUtf8(bytes) ? String(bytes) : { base64: bytes.toString('base64') };
    } else {
      const inner = readRealDisk(real, place, base);
      Object.assign(image, Object.keys(inner).length > 0 ? inner : { [place]: { dir: true } });
    }
  }
  return image;
}
