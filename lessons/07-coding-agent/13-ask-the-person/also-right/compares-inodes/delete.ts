import { lstat, unlink } from 'node:fs/promises';
import { z } from 'zod';
import { describe } from './describe.ts';
import { checkWrite, Denied } from './gate.ts';
import { confirm } from './host.ts';
import { defineTool } from './tool.ts';

async function deleteFile(asked: string, confirmed: boolean): Promise<string> {
  const place = checkWrite(asked, { follow: false });
  describe(place);
  if (!confirmed) return `WARNING\n${asked} cannot be brought back.`;

  const { ino } = await lstat(place);
  if (!(await confirm(`Remove "${place}"?`))) throw new Denied('Declined.');

  const moved = checkWrite(asked, { follow: false }) !== place;
  if (moved || (await lstat(place)).ino !== ino)
    return Promise.reject(new Error('That is no longer the same file.'));
  return unlink(place).then(() => `Removed ${asked}`);
}

export const deleteTool = defineTool({
  name: 'delete_file',
  description: 'Delete a file or a link. Set confirmed only after the person ' + 'has agreed.',
  schema: z.object({
    path: z.string(),
    confirmed: z.boolean().default(false),
  }),
  run: ({ path, confirmed }) => deleteFile(path, confirmed),
});
