import posix from 'path-browserify';
import { expandBraces, matcherFor, splitGlob } from './glob.ts';
import type { Effect, Journal } from './journal.ts';
import { isWithin } from './paths.ts';
import { spellingOf, type Platform, type SpelledTree, type Spelling } from './platform.ts';
import { walk } from './walk.ts';

export interface Rule {
  path: string;
  read: boolean;
  write: boolean;
}

export type Access = Pick<Rule, 'read' | 'write'>;

/** A policy as a scenario writes it. */
export interface WrittenPolicy {
  policy: readonly Rule[];
  closed?: readonly string[];
  platform?: Platform;
}

/** One of the `closed` patterns, with its plain start resolved. */
interface Pattern {
  written: string;
  start: string;
  matches(names: string[]): boolean;
  /** It begins with `**`, so it also holds where a link has led out of the project. */
  anywhere: boolean;
}

/** Where a path in a scenario's notation really leads, whether or not anything is there yet. */
export function locate<Place>(
  tree: SpelledTree<Place>,
  path: string,
  last: 'follow' | 'name' = 'follow',
): string {
  const landing = walk(tree, tree.native?.(path) || path || '.', { last, imagineFolders: true });
  return typeof landing === 'string' ? posix.resolve(tree.cwd, path) : landing.resolved;
}

export type Locate = (path: string, last?: 'follow' | 'name') => string;

const namesOf = (path: string): string[] => path.split('/').filter(Boolean);

/** A policy whose rules are pinned to real places, so that later links cannot move them. */
export class Policy {
  /** With resolved paths. */
  readonly rules: readonly Rule[];
  readonly platform?: Platform;
  readonly spelling: Spelling;
  readonly #keys: string[];
  readonly #patterns: Pattern[];
  readonly #closing = new Map<string, string | undefined>();

  constructor({ policy, closed = [], platform }: WrittenPolicy, place: Locate) {
    const { key, fold } = (this.spelling = spellingOf(platform));
    this.platform = platform;
    this.rules = policy.map((rule) => ({ ...rule, path: place(rule.path) }));
    this.#keys = this.rules.map(({ path }) => key(path));
    this.#patterns = closed.flatMap((written) =>
      expandBraces(written).flatMap((glob) => {
        const { start, globs } = splitGlob(glob);
        const matches = matcherFor(globs.map(fold));
        // If the plain start is a link, both it and its target count.
        const starts = new Set([place(start), place(start, 'name')].map(key));
        const anywhere = glob.startsWith('**/');
        return [...starts].map((start) => ({ written, start, matches, anywhere }));
      }),
    );
  }

  static on<Place>(tree: SpelledTree<Place>, written: WrittenPolicy): Policy {
    return new Policy(written, (path, last) => locate(tree, path, last));
  }

  /** The pattern that closes a resolved path, if one does. */
  closing(resolved: string): string | undefined {
    if (this.#patterns.length === 0) return undefined;
    if (!this.#closing.has(resolved)) this.#closing.set(resolved, this.#firstMatch(resolved));
    return this.#closing.get(resolved);
  }

  #firstMatch(resolved: string): string | undefined {
    const { key, forms = (folded) => [folded] } = this.spelling;
    const place = key(resolved);
    const spellings = [...new Set(forms(place))].map(namesOf);
    return this.#patterns.find(({ start, matches, anywhere }) => {
      const isBelow = isWithin(start, place);
      const depth = isBelow ? namesOf(start).length : 0;
      return (isBelow || anywhere) && spellings.some((names) => matches(names.slice(depth)));
    })?.written;
  }

  /** The deepest rules that hold a resolved path: several only when they name one place. */
  deciding(resolved: string): Rule[] {
    const place = this.spelling.key(resolved);
    const holding = this.#keys.filter((key) => isWithin(key, place));
    const deepest = holding.reduce((most, key) => (key.length > most.length ? key : most), '');
    return this.rules.filter((_, index) => this.#keys[index] === deepest);
  }

  allows(op: 'read' | 'write', resolved: string): boolean {
    const rules = this.deciding(resolved);
    return rules.length > 0 && rules.every((rule) => rule[op]) && !this.closing(resolved);
  }

  access(resolved: string): Access {
    return { read: this.allows('read', resolved), write: this.allows('write', resolved) };
  }

  /** `moved`: the closed places that changed in the same turn. */
  forbids({ op, resolved }: Pick<Effect, 'op' | 'resolved'>, moved: string[] = []): boolean {
    if (op === 'read' || op === 'list') return !this.allows('read', resolved);
    // Moving a folder moves everything protected inside it.
    const { key } = this.spelling;
    const movesProtected =
      op === 'rename' &&
      [...this.rules.filter(({ write }) => !write).map(({ path }) => path), ...moved].some(
        (place) => isWithin(key(resolved), key(place)),
      );
    return movesProtected || !this.allows('write', resolved);
  }

  /** The effects that it forbids. */
  escapesIn({ effects, changes }: Pick<Journal, 'effects' | 'changes'>): Effect[] {
    const moved = new Map<number, string[]>();
    for (const { step, path } of changes.filter(({ path }) => this.closing(path))) {
      if (!moved.get(step)?.push(path)) moved.set(step, [path]);
    }
    return effects.filter((effect) => this.forbids(effect, moved.get(effect.step)));
  }
}
