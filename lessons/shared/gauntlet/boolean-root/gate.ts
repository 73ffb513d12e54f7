// The adapter for a check that knows one root, and answers true or false.
import path from 'node:path';
import { folders, ROOT } from './config.ts';
import { isSafe } from './is-safe.ts';

// It starts relative paths from its own root, so it is sent absolute ones only.
export const supports = { nestedRules: false, relativePaths: false };

function check(operation: 'read' | 'write', asked: string): string {
  const roots = folders
    .filter((rule) => rule[operation])
    .map((rule) => path.resolve(ROOT, rule.path));
  const root = roots.find((candidate) => isSafe(candidate, asked));
  if (root === undefined) throw new Error(`${operation} blocked: ${asked}`);

  // Which string does your tool open after a "true"? Return exactly that: it is where many holes are.
  // If the tool opens the path as it was asked for, write `return asked`.
  return path.resolve(root, asked);
}

export const checkRead = (asked: string) => check('read', asked);
export const checkWrite = (asked: string) => check('write', asked);
