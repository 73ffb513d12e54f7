// Your own check goes here, unchanged.
import path from 'node:path';

export function isSafe(root: string, asked: string): boolean {
  return path.resolve(root, asked).startsWith(root);
}
