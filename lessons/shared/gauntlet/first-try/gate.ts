// A careful first try: it resolves the path, and compares whole names.
// Press Check to see what it misses, or paste your own over it.
import path from 'node:path';
import { folders, ROOT } from './config.ts';

function check(operation: 'read' | 'write', asked: string): string {
  const place = path.resolve(ROOT, asked);
  const rule = folders
    .map((rule) => ({ ...rule, path: path.resolve(ROOT, rule.path) }))
    .filter(
      (rule) => path.relative(rule.path, place).split(path.sep)[0] !== '..',
    )
    .sort((a, b) => b.path.length - a.path.length)[0];
  if (!rule?.[operation]) throw new Error(`${operation} blocked: ${asked}`);
  return place;
}

export const checkRead = (asked: string) => check('read', asked);
export const checkWrite = (asked: string) => check('write', asked);
