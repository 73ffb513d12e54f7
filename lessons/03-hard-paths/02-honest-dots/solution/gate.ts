import path from 'node:path';
import { folders, ROOT } from './config.ts';
import { isInside, resolvePath } from './resolve.ts';

export class Denied extends Error {}

// Each rule is { path, read, write }. A relative path starts from ROOT.
const rules = folders.map((rule) => ({
  ...rule,
  folder: path.isAbsolute(rule.path)
    ? rule.path
    : path.join(ROOT, rule.path),
}));

function check(operation: 'read' | 'write', asked: string): string {
  const message = `${operation} blocked: ${asked}`;
  const place = resolvePath(asked);
  const rule = rules.find(({ folder }) => isInside(folder, place));
  if (!rule?.[operation]) throw new Denied(message);
  // The tool must open this checked path, not the one that was asked for.
  return place;
}

export function checkRead(asked: string): string {
  return check('read', asked);
}

export function checkWrite(asked: string): string {
  return check('write', asked);
}
