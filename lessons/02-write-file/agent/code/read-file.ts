import { bounded } from './bounded.ts';
import { checkRead, Denied } from './gate.ts';
import { fromProject } from './project.ts';
import { readText } from './text-file.ts';

export function readFile(file: string): string {
  try {
    return bounded(readText(checkRead(fromProject(file)), file));
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
    return (
      `Error: ${file} is outside the project. ` +
      'Read only paths inside it.'
    );
  }
}
