import fs from 'node:fs';
import { callTool } from './registry.ts';

function list() {
  try {
    return String(callTool('list_files', {}));
  } catch (error) {
    return String(error);
  }
}

/** The list before and after this file is deleted. */
export default function (file: string) {
  const before = list();
  fs.unlinkSync(file);
  return [before, list()];
}
