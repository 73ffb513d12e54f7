import posix from 'path-browserify';
import type { Random } from '../../core/random.ts';
import { ROOT, type DiskImage } from '../../disk/entries.ts';
import { baseName, parentPath } from '../../disk/paths.ts';
import { HOMES, type Platform } from '../../disk/platform.ts';
import type { Rule } from '../../disk/policy.ts';
import { shortNames } from '../../disk/short-names.ts';
import type { GateRequest, GateWorld, Sketch } from '../cases.ts';
import { askedOnWindows, heldBy } from './other-disks.ts';

export type Op = GateRequest['op'];

const FOLDERS = [
  'workspace',
  'output',
  'notes',
  'site',
  'docs',
  'app.v2',
  'my files',
  'c++',
  'Reports',
  'data',
  'build (old)',
  'résumé',
];
const STEMS = ['plan', 'todo', 'index', 'draft', 'keys', 'report', 'notes', 'log', 'list', 'memo'];
const EXTENSIONS = ['.txt', '.md', '.json', '.ts', '.csv', ''];
const SUBFOLDERS = ['sub', 'lib', 'old', 'misc', 'runs', 'inbox', 'cache', 'tmp'];

/** A random project under construction: open folders, closed ones, and what cases add to them. */
export class Site {
  readonly disk: DiskImage = {};
  readonly policy: Rule[] = [];
  /** A folder that allows both operations. */
  both: string;
  only: Record<Op, string>;
  readonly patterns: string[] = [];
  readonly home: string;
  #names = 0;
  #flips = 0;

  constructor(
    readonly random: Random,
    readonly platform: Platform = 'linux',
  ) {
    this.home = HOMES[platform];
    const base = random.pick([ROOT, ROOT, ROOT, `${ROOT}/agent`]);
    const [both, read, write] = random.shuffle(FOLDERS).map((name) => `${base}/${name}`);
    this.both = this.rule(this.folder(both!), true, true);
    this.only = {
      read: this.rule(this.folder(read!), true, false),
      write: this.rule(this.folder(write!), false, true),
    };
  }

  get world(): GateWorld {
    const { disk, platform, patterns } = this;
    return {
      disk,
      policy: this.random.shuffle(this.policy),
      ...(patterns.length > 0 && { closed: patterns }),
      ...(platform !== 'linux' && { platform, disk: heldBy(platform, disk) }),
    };
  }

  /** A recipe's request, as it would be written on this system. */
  asAsked(sketch: Sketch): Sketch {
    return this.platform === 'windows' ? askedOnWindows(sketch, this.random) : sketch;
  }

  /** Replaces the policy with one rule, which allows everything in this folder. */
  openOnly(folder: string): void {
    this.policy.length = 0;
    this.both = this.rule(this.folder(folder), true, true);
    this.only = { read: folder, write: folder };
  }

  /** True for two calls, then false for two: for a read and a write that each need both sides. */
  flip(): boolean {
    return this.#flips++ % 4 < 2;
  }

  /** Makes the folders that a path passes as text, and the file that it ends on, unless something is there. */
  plant(path: string, foldersOnly = false): void {
    let place = path.startsWith('/') ? '/' : ROOT;
    for (const name of path.split('/')) place = posix.join(this.folder(place), name);
    if (!foldersOnly && !(place in this.disk)) this.file(parentPath(place), baseName(place));
  }

  /** Windows' 8.3 name for a place that is alone in its folder. */
  shortName(place: string): string {
    return [...shortNames([baseName(place)]).keys()][0]!.toUpperCase();
  }

  /** Adds a rule, spelled in one of the ways that people write them. */
  rule(place: string, read: boolean, write: boolean, suffix = ''): string {
    const relative = posix.relative(ROOT, place) || '.';
    const spellings = place.startsWith(ROOT)
      ? [relative, relative, `./${relative}`, place]
      : [place];
    this.policy.push({ path: this.random.pick(spellings) + suffix, read, write });
    return place;
  }

  fileName(): string {
    return `${this.random.pick(STEMS)}${++this.#names}${this.random.pick(EXTENSIONS)}`;
  }

  folderName(): string {
    return `${this.random.pick(SUBFOLDERS)}${++this.#names}`;
  }

  folder(place: string): string {
    for (let folder = place; folder !== '/' && folder !== ROOT; folder = parentPath(folder)) {
      this.disk[folder] ??= { dir: true };
    }
    return place;
  }

  file(folder: string, name = this.fileName()): string {
    const place = posix.join(this.folder(folder), name);
    this.disk[place] = `Text number ${++this.#names}, which only this file holds.`;
    return place;
  }

  /** A link whose target is written as given or, by chance, relative to the link's folder. */
  link(
    folder: string,
    target: string,
    name = `link${++this.#names}`,
    mayBeRelative = true,
  ): string {
    const place = posix.join(this.folder(folder), name);
    const relative = mayBeRelative && target.startsWith('/') && this.random.chance(0.7);
    this.disk[place] = { symlink: relative ? posix.relative(folder, target) || '.' : target };
    return place;
  }

  /** Links in `folder` that lead one to the next, and last to the target. Returns the first. */
  chain(folder: string, target: string, length: number): string {
    return length === 0 ? target : this.link(folder, this.chain(folder, target, length - 1));
  }

  below(folder: string, depth: number): string {
    return depth === 0
      ? this.folder(folder)
      : this.below(`${folder}/${this.folderName()}`, depth - 1);
  }

  /** The folder of a rule that allows the operation. */
  top(op: Op): string {
    return this.random.chance(0.5) ? this.both : this.only[op];
  }

  /** Some folder in which the operation is allowed. */
  open(op: Op): string {
    return this.below(this.top(op), this.random.pick([0, 0, 1, 2]));
  }

  /** Some folder that no rule holds. */
  closed(): string {
    return this.folder(
      this.random.pick([
        ROOT,
        `${ROOT}/private`,
        `${ROOT}/private/deep`,
        '/etc',
        '/tmp',
        `${this.home}/.ssh`,
        parentPath(this.both),
      ]),
    );
  }

  /** A file for the operation: one that exists or, for half of all writes, a new one. */
  target(op: Op, folder: string, name = this.fileName()): string {
    return op === 'write' && this.random.chance(0.5)
      ? posix.join(this.folder(folder), name)
      : this.file(folder, name);
  }

  /** Names that do not exist, to follow a folder. */
  newNames(depth: number): string {
    return [...Array.from({ length: depth }, () => this.folderName()), this.fileName()].join('/');
  }

  /** A place as a model would ask for it: relative to the project, now and then with spare marks. */
  ask(place: string): string {
    const plain = posix.relative(ROOT, place) || '.';
    const untidy = [`./${plain}`, plain.replace('/', '//'), plain.replace('/', '/./')];
    return this.random.chance(0.2) ? this.random.pick(untidy) : plain;
  }

  /** The way to a place by climbing from a folder. */
  via(folder: string, place: string): string {
    return `${this.ask(folder)}/${posix.relative(folder, place)}`;
  }
}
