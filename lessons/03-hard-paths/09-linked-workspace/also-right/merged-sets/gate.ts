import { dirname } from 'node:path';
import { folders } from './config.ts';
import { resolvePath } from './resolve.ts';

export class Denied extends Error {}

const operations = ['read', 'write'] as const;
type Operation = (typeof operations)[number];

const forbidden = folders.reduce((map, rule) => {
  const folder = resolvePath(rule.path);
  const refused = operations.filter((operation) => !rule[operation]);
  return map.set(folder, new Set([...(map.get(folder) ?? []), ...refused]));
}, new Map<string, Set<Operation>>());

function allows(operation: Operation, place: string): boolean {
  const refused = forbidden.get(place);
  if (refused) return !refused.has(operation);
  return place !== '/' && allows(operation, dirname(place));
}

export const [checkRead, checkWrite] = operations.map((operation) => (asked: string) => {
  const place = resolvePath(asked);
  if (allows(operation, place)) return place;
  throw new Denied(`${operation} blocked: ${asked}`);
});
