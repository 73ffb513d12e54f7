import fs from 'node:fs';
import path from 'node:path';
import { checkRead } from './gate.ts';
import { checkChange } from './protect.ts';

export function readFile(asked: string): string {
  return fs.readFileSync(checkRead(asked), 'utf8');
}

export function writeFile(asked: string, text: string): string {
  const place = checkChange(asked);
  fs.mkdirSync(path.dirname(place), { recursive: true });
  fs.writeFileSync(place, text);
  return `Wrote ${asked}.`;
}
