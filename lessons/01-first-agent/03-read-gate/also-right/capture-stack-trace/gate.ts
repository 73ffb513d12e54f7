import { isInside, resolvePath } from './resolve.ts';

export class Denied extends Error {
  constructor(message: string) {
    super(message);
    this.name = 'Denied';
    Error.captureStackTrace(this, Denied);
  }
}

export function checkRead(asked: string): string {
  const place = resolvePath(asked);
  if (!isInside(resolvePath('workspace'), place)) throw new Denied(`read blocked: ${asked}`);
  return place;
}

export function checkWrite(asked: string): string {
  return resolvePath(asked);
}
