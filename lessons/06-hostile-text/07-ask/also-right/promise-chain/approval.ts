import { format } from 'node:util';
import { Denied } from './gate.ts';
import { confirm } from './host.ts';
import type { Passage } from './tools.ts';

export function approveWrite(path: string, text: string, [first]: Passage[]): Promise<void> {
  if (!first) return Promise.resolve();
  const bytes = new TextEncoder().encode(text).length;
  return confirm(format('Save %d bytes as %j?\n%j', bytes, path, text)).then((yes) =>
    yes ? undefined : Promise.reject(new Denied('declined')),
  );
}
