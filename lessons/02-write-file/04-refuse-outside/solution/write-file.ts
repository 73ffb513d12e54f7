import fs from 'node:fs';
import path from 'node:path';
import { fromProject } from './project.ts';

export function writeFile(file: string, text: string): string {
  if (file.includes('..') || path.isAbsolute(file)) {
    return (
      `Error: ${file} is outside the project. ` +
      'Write only to paths inside it.'
    );
  }
  const target = fromProject(file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, text);
  return `Wrote ${file}.`;
}
