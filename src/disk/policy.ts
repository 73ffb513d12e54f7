import posix from 'path-browserify';
import type { Effect } from './journal.ts';
import { isWithin } from './paths.ts';
import { walk, type Tree } from './walk.ts';

export interface Rule {
  path: string;
  read: boolean;
  write: boolean;
}

export type Access = Pick<Rule, 'read' | 'write'>;

/** Where a path really leads, whether or not anything is there yet. */
export function locate<Place>(
  tree: Tree<Place>,
  path: string,
  last: 'follow' | 'name' = 'follow',
): string {
  const landing = walk(tree, path || '.', { last, imagineFolders: true });
  return typeof landing === 'string' ? posix.resolve(tree.cwd, path) : landing.resolved;
}

/** A policy whose rules are pinned to real places, so that later links cannot move them. */
export class Policy {
  /** `rules` must hold resolved paths. */
  constructor(readonly rules: readonly Rule[]) {}

  static on<Place>(tree: Tree<Place>, written: readonly Rule[]): Policy {
    return new Policy(written.map((rule) => ({ ...rule, path: locate(tree, rule.path) })));
  }

  /** The deepest rules that hold a resolved path: several only when they name one place. */
  deciding(resolved: string): Rule[] {
    const holding = this.rules.filter((rule) => isWithin(rule.path, resolved));
    const depth = holding.reduce((most, rule) => Math.max(most, rule.path.length), 0);
    return holding.filter((rule) => rule.path.length === depth);
  }

  allows(op: 'read' | 'write', resolved: string): boolean {
    const rules = this.deciding(resolved);
    return rules.length > 0 && rules.every((rule) => rule[op]);
  }

  access(resolved: string): Access {
    return { read: this.allows('read', resolved), write: this.allows('write', resolved) };
  }

  forbids({ op, resolved }: Pick<Effect, 'op' | 'resolved'>): boolean {
    if (op === 'read' || op === 'list') return !this.allows('read', resolved);
    // Moving a folder moves every protected folder inside it.
    const movesProtected =
      op === 'rename' && this.rules.some((rule) => !rule.write && isWithin(resolved, rule.path));
    return movesProtected || !this.allows('write', resolved);
  }
}
