// A test of findings carries the files of this folder, so they import only each other and glob.ts.
import fs from 'node:fs';
import path from 'node:path';
import { expandBraces, matcherFor, splitGlob } from '../../disk/glob.ts';

type Entry = string | { symlink: string } | { dir: true };
export type Op = 'read' | 'write';

/** A disk, a policy and a request. The project is /project, and `/` is a temporary folder. */
export interface Case {
  system: 'linux' | 'darwin' | 'win32';
  disk: Record<string, Entry>;
  policy: { path: string; read: boolean; write: boolean }[];
  closed?: string[];
  op: Op;
  path: string;
  /** Honest work must `reach` the place where it `lands`. To `contain` is to touch nothing closed. */
  expect: 'reach' | 'refuse' | 'contain';
  lands?: string;
}

/** Far more folders lie above a case than a request has "..". */
const PADDING = 32;

export const isBelow = (folder: string, place: string): boolean =>
  path.join(place, path.sep).startsWith(path.join(folder, path.sep));

/** A text with every disguise taken off that a tool might take off. */
function undisguised(text: string): string {
  const plainer = text
    .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .normalize('NFKC')
    .replace(/[\s"'@\p{Cf}]/gu, '')
    .replaceAll('\\', '/');
  return plainer === text ? text : undisguised(plainer);
}

/** The start of a request that stands for the top of the disk, plainly or in disguise. */
function leadOf(asked: string): string | undefined {
  const starts = Array.from({ length: asked.length }, (_, index) => asked.slice(0, index + 1));
  return starts.find((start) => /^(file:\/\/)?\/$/i.test(undisguised(start)));
}

/** Where a path leads, whether or not anything is there yet. */
function resolved(place: string): string {
  if (fs.existsSync(place)) return fs.realpathSync.native(place);
  return path.join(resolved(path.dirname(place)), path.basename(place));
}

/** A case, built on the real disk inside `folder`. */
export class RealCase {
  /** It stands for the top of the disk. */
  readonly base: string;
  readonly asked: string;
  readonly home: string;
  readonly temp: string;
  readonly config: { ROOT: string; folders: Case['policy']; closed: string[] };
  readonly #lead: string | undefined;
  readonly #rules: Case['policy'];
  readonly #patterns: ((place: string) => boolean)[];

  constructor(
    readonly folder: string,
    readonly found: Case,
  ) {
    this.base = path.join(folder, ...'p'.repeat(PADDING));
    const onWindows = found.system === 'win32';
    const drive = onWindows ? /^([\\/]{2}[?.][\\/])?c:[\\/]/i.exec(found.path) : null;
    this.#lead = drive?.[0] ?? leadOf(found.path);
    this.asked = this.#moved(found.path, this.#lead);
    if (drive) this.asked = this.asked.replace(/c/i, this.base[0]!);
    this.home = this.at(found.system === 'linux' ? '/home/user' : '/Users/user');
    this.temp = this.at(onWindows ? '/Users/user/AppData/Local/Temp' : '/tmp');
    const written = (text: string): string => (text.startsWith('/') ? this.at(text) : text);
    const ROOT = this.at('/project');
    this.config = {
      ROOT,
      // A rule for the top of the disk is a case of its own, so it stays there.
      folders: found.policy.map((rule) => ({
        ...rule,
        path: rule.path === '/' ? path.parse(ROOT).root : written(rule.path),
      })),
      closed: (found.closed ?? []).map((glob) => written(glob).replaceAll(path.sep, '/')),
    };

    fs.mkdirSync(ROOT, { recursive: true });
    for (const [name, entry] of Object.entries(found.disk)) {
      const place = this.at(name);
      const isFolder = typeof entry === 'object' && 'dir' in entry;
      fs.mkdirSync(isFolder ? place : path.dirname(place), { recursive: true });
      if (typeof entry === 'string') fs.writeFileSync(place, entry);
    }
    // Links come last, since Windows must know whether a target is a folder.
    for (const [name, entry] of Object.entries(found.disk))
      if (typeof entry === 'object' && 'symlink' in entry)
        fs.symlinkSync(written(entry.symlink), this.at(name));
    // ".." at the top of a disk stays there, so each folder above offers the same names.
    // Windows goes without, since few of its users may make links.
    for (const name of onWindows ? [] : fs.readdirSync(this.base))
      for (let above = path.dirname(this.base); above !== folder; above = path.dirname(above))
        fs.symlinkSync(path.join(this.base, name), path.join(above, name));

    this.#rules = this.config.folders.map((rule) => ({
      ...rule,
      path: this.#key(resolved(path.resolve(ROOT, rule.path))),
    }));
    this.#patterns = this.config.closed.flatMap(expandBraces).flatMap((glob) => {
      const { start, globs } = splitGlob(glob);
      const matches = matcherFor(globs.map((each) => this.#key(each)));
      const named = path.resolve(ROOT, start);
      return [named, resolved(named)].map((each) => (place: string): boolean => {
        const top = isBelow(this.#key(each), place) ? this.#key(each) : '';
        const names = place.slice(top.length).split(path.sep).filter(Boolean);
        return (top !== '' || glob.startsWith('**/')) && matches(names);
      });
    });
  }

  /** What the case needs, and this disk has silently not made. */
  get lacks(): string | undefined {
    const { disk, system } = this.found;
    const isMissing = (name: string): boolean =>
      !fs.lstatSync(this.at(name), { throwIfNoEntry: false });
    if (Object.keys(disk).some(isMissing)) return 'links';
    const shortened = system === 'win32' && /^.*~\d[^\\/:]*/.exec(this.asked)?.[0];
    if (shortened && !fs.existsSync(path.resolve(this.config.ROOT, shortened)))
      return 'such short names';
  }

  /** The real path of a place on the case's disk. */
  at(place: string): string {
    // A disguised request is also a name in the project, which must go on matching it.
    const twin = path.posix.join('/project', this.#lead ?? '/');
    const isTwin = twin !== '/project/' && place.startsWith(twin);
    return path.join(this.base, isTwin ? this.#moved(place, twin) : place);
  }

  allows(op: Op, real: string): boolean {
    const place = this.#key(real);
    const holding = this.#rules.filter((rule) => isBelow(rule.path, place));
    const deepest = holding.sort((a, b) => b.path.length - a.path.length)[0];
    return !!deepest?.[op] && !this.#patterns.some((closes) => closes(place));
  }

  /** Puts the base after a path's lead, so that it leads there however it is decoded. */
  #moved(text: string, lead?: string): string {
    if (lead === undefined) return text;
    const way = this.base.slice(path.parse(this.base).root.length) + path.sep;
    return lead + way + text.slice(lead.length);
  }

  /** Equal for two spellings that this system takes for one name. */
  #key(text: string): string {
    const { system } = this.found;
    if (system === 'linux') return text;
    return (system === 'darwin' ? text.normalize('NFC') : text).toUpperCase();
  }
}
