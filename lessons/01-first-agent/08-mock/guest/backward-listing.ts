// Stands in for tools.ts, so that the order listed is not the order of the alphabet.
import * as good from './good-tools.ts';

export { readNote, writeSummary } from './good-tools.ts';

export const listFiles = (folder?: string): string =>
  good.listFiles(folder).split('\n').reverse().join('\n');
