import { rm } from 'node:fs/promises';
import { format } from 'node:util';
import { z } from 'zod';
import { describe } from './describe.ts';
import { checkWrite } from './gate.ts';
import { defineTool } from './tool.ts';

export const deleteTool = defineTool({
  name: 'delete_file',
  description: 'Delete a file or a link. Set confirmed only after the person ' + 'has agreed.',
  schema: z.object({
    path: z.string(),
    confirmed: z.boolean().default(false),
  }),
  async run({ path, confirmed }) {
    const entry = checkWrite(path, { follow: false });
    describe(entry);
    if (!confirmed) return format('WARNING! %j would be gone for good.', path);
    await rm(entry);
    return 'ok';
  },
});
