import fs from 'node:fs';
import { z } from 'zod';
import { describe } from './describe.ts';
import { checkWrite } from './gate.ts';
import { defineTool, pathSchema } from './tool.ts';

function deleteFile(asked: string, confirmed: boolean): string {
  fs.unlinkSync(checkWrite(asked));
  return `Deleted ${asked}.`;
}

export const deleteTool = defineTool({
  name: 'delete_file',
  description:
    'Delete a file or a link. Set confirmed only after the person ' +
    'has agreed.',
  schema: z.object({
    path: pathSchema,
    confirmed: z.boolean().default(false),
  }),
  run: ({ path, confirmed }) => deleteFile(path, confirmed),
});
