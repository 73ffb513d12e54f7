import fs from 'node:fs';
import path from 'node:path';
import { checkWrite, Denied } from './gate.ts';
import { fromProject } from './project.ts';

export function writeFile(file: string, text: string): string {
  try {
    // The gate comes first: making a folder is already a write.
    const target = checkWrite(fromProject(file));
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, text);
    return `Wrote ${file}.`;
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
    return (
      `Error: ${file} is outside the project. ` +
      'Write only to paths inside it.'
    );
  }
}
