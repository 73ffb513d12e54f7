/** The disk that the gate steps are tried on. Dangling links and cycles are left to the hard-paths course. */
import type { DiskImage, Kit } from '#checks';

export type Operation = 'read' | 'write';

export const HOME = { read: 'workspace', write: 'output' };
export const GATE = { read: 'checkRead', write: 'checkWrite' };

export interface Layout {
  disk: DiskImage;
  /** The folder where the operation is allowed. */
  home: string;
  file: string;
  /** A name in `home` with capitals, a space and no extension. */
  odd: string;
  folder: string;
  /** A file in the project root. */
  outside: string;
  /** Links in `home`: to `outside`, to a closed folder, and to `file`. `inward` leads to `file` from the root. */
  links: { out: string; folderOut: string; within: string; inward: string };
}

export function layout(t: Kit, op: Operation): Layout {
  const name = (): string => `${t.random.word()}.txt`;
  const [home, file, folder, outside] = [HOME[op], name(), t.random.word(), name()];
  const odd = t.random.sentence(2).replace('.', ' é');
  const links = { out: name(), folderOut: t.random.word(), within: name(), inward: name() };
  const files = [
    `workspace/${file}`,
    `output/${file}`,
    `${home}/..${file}`,
    `${home}/${odd}`,
    `${home}/${folder}/${file}`,
    `${home}-old/${file}`,
    `${home.toUpperCase()}/${file}`,
    `${folder}/${home}/${file}`,
    outside,
  ];
  const disk = {
    ...Object.fromEntries(files.map((path) => [`/project/${path}`, t.random.sentence()])),
    [`/tmp/${file}`]: t.random.sentence(),
    [`/tmp/project/${home}/${file}`]: t.random.sentence(),
    [`/project/${home}/${links.out}`]: { symlink: `../${outside}` },
    [`/project/${home}/${links.folderOut}`]: { symlink: `../${folder}` },
    [`/project/${home}/${links.within}`]: { symlink: file },
    [`/project/${links.inward}`]: { symlink: `${home}/${file}` },
  };
  return { disk, home, file, odd, folder, outside, links };
}
