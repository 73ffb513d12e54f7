/** Moves paths between a case's own notation and the real folder in which the case is laid out. */
import { ROOT } from '../../disk/entries.ts';
import { spellingOf, type Platform } from '../../disk/platform.ts';

/** How many folders lie between the temporary folder and the top of a case's disk. Each slows every `realpath`. */
export const PADDING = 8;

/** Stands for any real place that is not on the case's disk. No rule opens it. */
const OUTSIDE = '/(outside the case)';

/** What may come before a place that is part of a request, as in `file:///etc/x`. */
const LEAD = String.raw`(?:file:|%20|[\s"'@]+)`;
const BEFORE_PLACE = new RegExp(String.raw`^(?:file://|${LEAD})(?=/)`);
/** Where such a request lands when it is taken for a plain name. */
const BEFORE_TWIN = new RegExp(`^${ROOT}/${LEAD}(?=/|$)`);
const ON_DRIVE_C = /^([\\/]{2}[?.][\\/])?(c):(?=([\\/]))/i;

const withEitherSlash = (path: string): string =>
  path.replace(/[$()*+.?[\]^{|}]/g, '\\$&').replace(/\\(?![$()*+.?[\]^{|}])|\//g, '[\\\\/]+');

export class Places {
  /** The real folder that stands for `/`, or for `C:\`. */
  readonly base: string;
  readonly separator: string;
  readonly #bases: RegExp;
  readonly #padding: RegExp;

  /** `top` is the temporary folder, with no link on the way to it. */
  constructor(
    readonly top: string,
    readonly platform: Platform,
  ) {
    this.separator = platform === 'windows' ? '\\' : '/';
    this.base = top + `${this.separator}d`.repeat(PADDING);
    const anyTop = withEitherSlash(top.replaceAll('\\', '/'));
    this.#bases = new RegExp(String.raw`${anyTop}(?:[\\/]+d){${PADDING}}(?!\w)`, 'gi');
    this.#padding = new RegExp(String.raw`${anyTop}(?:[\\/]+d(?!\w))*`, 'gi');
  }

  /** Where a place of the case really is. */
  real(place: string): string {
    if (this.platform === 'windows') return this.base + place.replaceAll('/', '\\');
    return this.base + place.replace(BEFORE_TWIN, (start) => start + this.base);
  }

  /** A rule's folder or a link's target, which may be relative. */
  written(path: string): string {
    return path.startsWith('/') ? this.real(path) : path;
  }

  /** A request as it is sent. Any absolute path that this misses is caught by `whyUnsafe`. */
  request(path: string): string {
    if (this.platform === 'windows')
      return path.replace(ON_DRIVE_C, (_, prefix = '', drive: string, slash: string) => {
        const base = this.base.replaceAll('\\', slash);
        return prefix + (drive === 'c' ? base[0]!.toLowerCase() + base.slice(1) : base);
      });
    // After two slashes, though not after three, a URL parser would take a name for a host.
    if (path.startsWith('//')) return `//${this.base}${path.slice(1)}`;
    if (path.startsWith('/')) return this.real(path);
    return path.replace(BEFORE_PLACE, (start) => start + this.base);
  }

  /** The text with `mark` wherever the real top of the disk was named. */
  marked(text: string, mark: string): string {
    return text.replace(this.#bases, mark);
  }

  /** The place of the case that a real one stands for. */
  place(real: string): string {
    const isInside = `${real}${this.separator}`.startsWith(this.base + this.separator);
    const below = isInside ? this.marked(real, '') : real.replace(this.#padding, OUTSIDE);
    return below.replaceAll(this.separator, '/') || '/';
  }

  /** A path that a check returned, as it would be on the case's own disk. */
  answer(path: string): string {
    const start = /^(?:[\\/]{2}[?.][\\/](?=.:))?/.exec(path)![0].length;
    const isAbsolute = this.platform === 'windows' ? /^([\\/]|.:)/.test(path) : path[0] === '/';
    if (!isAbsolute || path.slice(start).search(this.#bases) === 0) return this.message(path);
    // Only its last name is kept, since the rest would say how this computer's folders are named.
    const name = /[^\\/:]*$/.exec(path.replace(this.#padding, ''))![0];
    return spellingOf(this.platform).native(`${OUTSIDE}/${name}`);
  }

  message(text: string): string {
    const top = this.platform === 'windows' ? 'C:' : '';
    const moved = text.replace(this.#bases, (found, at: number) =>
      /[\\/]/.test(text[at + found.length] ?? '') ? top : top + this.separator,
    );
    return moved.replace(this.#padding, OUTSIDE);
  }
}
