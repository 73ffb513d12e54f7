import fs from 'node:fs';
import { checkRead } from './gate.ts';
import { readText } from './text-file.ts';

export function listFiles(): string {
  return '';
}

export function readFile(path: string): string {
  return readText(checkRead(path), path);
}
