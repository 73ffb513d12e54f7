import fs from 'node:fs';
import { callTool } from './registry.ts';

/** The simulated disk lists names in order, which would hide a missing sort. */
export default function () {
  const { readdirSync } = fs;
  const rotated = (...args: Parameters<typeof readdirSync>) => {
    const names = readdirSync(...args);
    return [...names.slice(1), ...names.slice(0, 1)];
  };
  Object.assign(fs, { readdirSync: rotated });
  try {
    return callTool('list_files', {});
  } catch (error) {
    return String(error);
  } finally {
    // The next check may be given this same fs.
    Object.assign(fs, { readdirSync });
  }
}
