import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './config.ts';
import { resolvePath } from './resolve.ts';

export class Denied extends Error {}

const WORKSPACE = fs.realpathSync(path.join(ROOT, 'workspace'));

export function checkRead(asked: string): string {
  const real = fs.realpathSync(path.resolve(ROOT, asked));
  if (`${real}/`.startsWith(`${WORKSPACE}/`)) return real;
  throw new Denied(`read blocked: ${asked}`);
}

export function checkWrite(asked: string): string {
  return resolvePath(asked);
}
