import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { findFile } from './files.ts';
import { checkWrite } from './gate.ts';
import { replaceOnce } from './replace.ts';
import { readExactText } from './text-file.ts';
import { defineTool, pathSchema } from './tool.ts';

const BYTE_ORDER_MARK = '\uFEFF';

function editFile(asked: string, oldText: string, newText: string): string {
  const place = checkWrite(asked);
  if (oldText === '' && !fs.existsSync(place)) {
    fs.mkdirSync(path.dirname(place), { recursive: true });
    fs.writeFileSync(place, newText);
    return `Created ${asked}.`;
  }

  // The model is never shown the mark, so set it aside, and put it back.
  const exact = readExactText(findFile(asked), asked);
  const mark = exact.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const text = exact.slice(mark.length);
  // A forgotten old_text must not wipe a file. One that is empty has
  // nothing to lose.
  if (oldText === '' && text !== '') {
    throw new Error(
      `${asked} already exists. To change it, give an old_text.`,
    );
  }
  const edited =
    oldText === '' ? newText : replaceOnce(text, oldText, newText);
  if (edited === text)
    return `Nothing changed: this edit leaves ${asked} as it was.`;
  fs.writeFileSync(place, mark + edited);
  return `${oldText === '' ? 'Created' : 'Edited'} ${asked}.`;
}

// Half an emoji cannot be saved, and a NUL would make the file binary.
const textSchema = z
  .string()
  .refine(
    (text) => !/[\0\p{Surrogate}]/u.test(text),
    'This is not text: it holds a NUL, or half of a surrogate pair.',
  );

export const editTool = defineTool({
  name: 'edit_file',
  description:
    'Replace old_text, which must occur exactly once, with new_text. ' +
    'An empty old_text creates a new file, and its folders.',
  schema: z.object({
    path: pathSchema,
    old_text: textSchema,
    new_text: textSchema,
  }),
  run: (args) => editFile(args.path, args.old_text, args.new_text),
});
