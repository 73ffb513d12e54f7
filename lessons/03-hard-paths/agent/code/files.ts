import { checkRead } from './gate.ts';
import { checkChange } from './protect.ts';
import { readText } from './text-file.ts';
import { writeText } from './write-text.ts';

export function readFile(asked: string): string {
  return readText(checkRead(asked), asked);
}

export function writeFile(asked: string, text: string): string {
  writeText(checkChange(asked), asked, text);
  return `Wrote ${asked}.`;
}
