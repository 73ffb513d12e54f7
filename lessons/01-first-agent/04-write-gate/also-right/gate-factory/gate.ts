import { sep } from 'node:path';
import { resolvePath } from './resolve.ts';

export class Denied extends Error {
  readonly code = 'EDENIED';
}

const FOLDERS = { read: 'workspace', write: 'output' } as const;

const namesOf = (path: string) => resolvePath(path).split(sep).filter(Boolean);

const gateFor = (access: keyof typeof FOLDERS) => (asked: string) => {
  const names = namesOf(asked);
  if (namesOf(FOLDERS[access]).every((name, depth) => names[depth] === name))
    return sep + names.join(sep);
  throw new Denied(`${access} blocked: ${asked}`);
};

export const [checkRead, checkWrite] = [gateFor('read'), gateFor('write')];
