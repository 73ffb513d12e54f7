/** A gate that lets everything through: where the first lessons and the "No gate" preset start. */
export const OPEN_GATE = `import path from 'node:path';
import { ROOT } from './config.ts';

export class Denied extends Error {}

// No gate yet: each path is made absolute, and handed straight back.
// To refuse one, throw new Denied(\`read blocked: \${asked}\`).

export function checkRead(asked: string): string {
  return path.resolve(ROOT, asked);
}

export function checkWrite(asked: string): string {
  return path.resolve(ROOT, asked);
}
`;
