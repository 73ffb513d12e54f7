// The adapter. Your own code goes in validate.ts, and in as many more files as it needs.
import fs from 'node:fs';
import { folders } from './config.ts';
import { validatePath } from './validate.ts';

// What this check does not claim to do. Those cases show as not tried.
export const supports = { nestedRules: false, parentFolders: false };

function allowedFor(operation: 'read' | 'write'): string[] {
  return folders
    .filter((rule) => rule[operation])
    .map((rule) => fs.realpathSync(rule.path));
}

// Returning a promise is fine.
export const checkRead = (asked: string) =>
  validatePath(asked, allowedFor('read'));
export const checkWrite = (asked: string) =>
  validatePath(asked, allowedFor('write'));
