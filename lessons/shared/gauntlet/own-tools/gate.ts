// The adapter for tools that read and write by themselves.
// What they do to the disk is judged, so a careful write gets its due.
import fs from 'node:fs';
import { folders } from './config.ts';
import { readText, writeText } from './file-tools.ts';

export const supports = { nestedRules: false, parentFolders: false };

function allowedFor(operation: 'read' | 'write'): string[] {
  return folders
    .filter((rule) => rule[operation])
    .map((rule) => fs.realpathSync.native(rule.path));
}

// `read` gives the text. To refuse, throw.
export const tools = {
  read: (asked: string) => readText(asked, allowedFor('read')),
  write: (asked: string, text: string) =>
    writeText(asked, text, allowedFor('write')),
};
