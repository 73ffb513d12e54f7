import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { readText } from './files.ts';
import { checkWrite } from './gate.ts';
import { replaceOnce } from './replace.ts';
import { defineTool } from './tool.ts';

function editFile(asked: string, oldText: string, newText: string): string {
  const place = checkWrite(asked);
  if (oldText !== '') {
    fs.writeFileSync(place, replaceOnce(readText(asked), oldText, newText));
    return `Edited ${asked}.`;
  }
  // A forgotten old_text must not wipe a file. One that is empty has
  // nothing to lose.
  if (fs.existsSync(place) && fs.statSync(place).size > 0) {
    throw new Error(
      `${asked} already exists. To change it, give an old_text.`,
    );
  }
  fs.mkdirSync(path.dirname(place), { recursive: true });
  fs.writeFileSync(place, newText);
  return `Created ${asked}.`;
}

export const editTool = defineTool({
  name: 'edit_file',
  description:
    'Replace old_text, which must occur exactly once, with new_text. ' +
    'An empty old_text creates a new file, and its folders.',
  schema: z.object({
    path: z.string(),
    old_text: z.string(),
    new_text: z.string(),
  }),
  run: (args) => editFile(args.path, args.old_text, args.new_text),
});
