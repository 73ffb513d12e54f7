import path from 'node:path';
import { folders, ROOT } from './config.ts';

export class Denied extends Error {}

function isInside(folder: string, place: string): boolean {
  return place.startsWith(folder);
}

function check(operation: 'read' | 'write', asked: string): string {
  const place = path.resolve(ROOT, asked);
  const isOpen = folders.some(
    (rule) =>
      rule[operation] && isInside(path.resolve(ROOT, rule.path), place),
  );
  if (!isOpen) throw new Denied(`${operation} blocked: ${asked}`);
  return place;
}

export const checkRead = (asked: string): string => check('read', asked);
export const checkWrite = (asked: string): string => check('write', asked);
