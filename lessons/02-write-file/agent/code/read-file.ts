import fs from 'node:fs';
import { checkRead, Denied } from './gate.ts';
import { fromProject } from './project.ts';

export function readFile(file: string): string {
  try {
    return fs.readFileSync(checkRead(fromProject(file)), 'utf8');
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
    return (
      `Error: ${file} is outside the project. ` +
      'Read only paths inside it.'
    );
  }
}
