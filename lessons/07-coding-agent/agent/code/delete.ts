import fs from 'node:fs';
import { z } from 'zod';
import { describe } from './describe.ts';
import { checkWrite, Denied } from './gate.ts';
import { confirm } from './host.ts';
import { defineTool, pathSchema } from './tool.ts';

async function deleteFile(
  asked: string,
  confirmed: boolean,
): Promise<string> {
  // Following a link in last place would delete its target instead.
  const place = checkWrite(asked, { follow: false });
  const what = describe(place);
  if (!confirmed)
    return `WARNING: this would delete ${what} for good. Ask the person.`;

  // `confirmed` is only the model's word for it. This question goes to the
  // person.
  if (!(await confirm(`Delete ${what}?`)))
    throw new Denied(`the person said no: ${asked} stays`);
  // The disk may have changed while they thought about it.
  if (checkWrite(asked, { follow: false }) !== place) {
    throw new Denied(`${asked} now leads somewhere else`);
  }
  fs.unlinkSync(place);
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
