import fs from 'node:fs';
import { checkRead } from './gate.ts';

export function listFiles(): string {
  let listing = '';
  const entries = fs.readdirSync(checkRead('./files/'), { withFileTypes: true });
  for (const name of entries.map((entry) => entry.name).toSorted()) listing += `files/${name}\n`;
  return listing;
}

export function readFile(path: string): string {
  return fs.readFileSync(checkRead(path), 'utf8');
}
