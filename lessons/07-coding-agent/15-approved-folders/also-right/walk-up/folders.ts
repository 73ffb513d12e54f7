import { dirname } from 'node:path';
import { Denied } from './denied.ts';
import { resolvePath } from './resolve.ts';

export class ApprovedFolders {
  #access = new Map<string, { read?: boolean; write?: boolean }>();

  approve(path: string, access: { read?: boolean; write?: boolean } = {}): void {
    this.#access.set(resolvePath(path), access);
  }

  validate(path: string, operation: 'read' | 'write', options: { follow?: boolean } = {}): string {
    const place = resolvePath(path, options);
    let folder = place;
    while (!this.#access.has(folder)) {
      if (folder === '/') throw new Denied('Outside the approved folders.');
      folder = dirname(folder);
    }
    if (this.#access.get(folder)![operation] === false)
      throw new Denied('Not permitted in this folder.');
    return place;
  }
}
