import fs from 'node:fs';
import { z } from 'zod';
import { describe } from './describe.ts';
import { checkWrite, Denied } from './gate.ts';
import { confirm } from './host.ts';
import { defineTool } from './tool.ts';

async function deleteFile(asked: string, confirmed: boolean): Promise<string> {
  const locate = (): string => checkWrite(asked, { follow: false });
  const before = locate();
  const warning = `WARNING: about to delete ${describe(before)}`;
  if (!confirmed) return warning;
  return confirm(`May I remove ${before}?`).then((agreed) => {
    if (!agreed || locate() !== before) throw new Denied('Not deleted.');
    fs.unlinkSync(before);
    return 'Removed.';
  });
}

export const deleteTool = defineTool({
  name: 'delete_file',
  description: 'Delete a file or a link. Set confirmed only after the person has agreed.',
  schema: z.object({ path: z.string(), confirmed: z.boolean().default(false) }),
  run: ({ path, confirmed }) => deleteFile(path, confirmed),
});
