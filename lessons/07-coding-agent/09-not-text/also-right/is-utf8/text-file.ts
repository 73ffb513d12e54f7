import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';

export function readExactText(place: string, name: string): string {
  const stats = statSync(place);
  if (!stats.isFile()) throw new Error(`${name} is not a regular file.`);
  if (stats.size > 10_000_000) throw new Error(`${name} is too large.`);
  const bytes = readFileSync(place);
  const problem = bytes.indexOf(0) >= 0 ? 'binary' : isUtf8(bytes) ? '' : 'not UTF-8';
  if (problem) throw new Error(`${name} is ${problem}.`);
  return bytes.toString();
}

export function readText(place: string, name: string): string {
  const text = readExactText(place, name);
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
}
