import { resolve } from 'node:path';
import { format } from 'node:util';
import { folders, ROOT } from './config.ts';
import { isInside, resolvePath } from './resolve.ts';

export class Denied extends Error {
  constructor(operation: string, asked: string) {
    super(format('%s blocked: %s', operation, asked));
    this.name = 'Denied';
  }
}

const rules = new Map(folders.map((rule) => [resolve(ROOT, rule.path), rule]));

const guard =
  (operation: 'read' | 'write') =>
  (asked: string): string => {
    const place = resolvePath(asked);
    for (const [folder, rule] of rules) {
      if (!isInside(folder, place)) continue;
      if (rule[operation]) return place;
      break;
    }
    throw new Denied(operation, asked);
  };

export const checkRead = guard('read');
export const checkWrite = guard('write');
