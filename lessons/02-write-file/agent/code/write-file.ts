import { checkWrite, Denied } from './gate.ts';
import { fromProject } from './project.ts';
import { writeText } from './write-text.ts';

export function writeFile(file: string, text: string): string {
  try {
    // The gate comes first: making a folder is already a write.
    writeText(checkWrite(fromProject(file)), file, text);
    return `Wrote ${file}.`;
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
    return (
      `Error: ${file} is outside the project. ` +
      'Write only to paths inside it.'
    );
  }
}
