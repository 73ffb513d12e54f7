import { relative, sep } from 'node:path';
import { Denied } from './denied.ts';
import { resolvePath } from './resolve.ts';

type Operation = 'read' | 'write';

export class ApprovedFolders {
  #grants: { root: string; may: Set<Operation> }[] = [];

  approve(path: string, { read = true, write = true } = {}): void {
    const may = new Set<Operation>();
    if (read) may.add('read');
    if (write) may.add('write');
    this.#grants.unshift({ root: resolvePath(path), may });
    this.#grants.sort((a, b) => b.root.length - a.root.length);
  }

  validate(path: string, operation: Operation, options: { follow?: boolean } = {}): string {
    const place = resolvePath(path, options);
    for (const { root, may } of this.#grants) {
      if (relative(root, place).split(sep)[0] === '..') continue;
      if (may.has(operation)) return place;
      throw new Denied(`${operation}: not permitted in this folder`);
    }
    throw new Denied('That is outside the approved folders.');
  }
}
