import path from 'node:path';
import { folders, ROOT, type Rule } from './config.ts';
import { resolvePath } from './resolve.ts';

export class Denied extends Error {}

class Tree {
  rule?: Rule;
  readonly children = new Map<string, Tree>();
}

const namesOf = (place: string) => place.match(/[^/]+/g) ?? [];

const top = new Tree();
for (const rule of folders) {
  let node = top;
  for (const name of namesOf(path.resolve(ROOT, rule.path))) {
    if (!node.children.has(name)) node.children.set(name, new Tree());
    node = node.children.get(name)!;
  }
  node.rule = rule;
}

function* rulesOver(place: string) {
  let node: Tree | undefined = top;
  yield node.rule;
  for (const name of namesOf(place)) {
    node = node?.children.get(name);
    yield node?.rule;
  }
}

function check(operation: 'read' | 'write', asked: string): string {
  const place = resolvePath(asked);
  if ([...rulesOver(place)].findLast(Boolean)?.[operation]) return place;
  throw new Denied(`${operation} blocked: ${asked}`);
}

export const checkRead = (asked: string) => check('read', asked);
export const checkWrite = (asked: string) => check('write', asked);
