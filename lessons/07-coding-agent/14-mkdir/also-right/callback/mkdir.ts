import { mkdir } from 'node:fs';
import { z } from 'zod';
import { checkWrite } from './gate.ts';
import { defineTool } from './tool.ts';

export const mkdirTool = defineTool({
  name: 'mkdir',
  description: 'Like mkdir -p.',
  schema: z.strictObject({ path: z.string().min(1).describe('The folder') }),
  run: ({ path }) =>
    new Promise<string>((resolve, reject) => {
      mkdir(checkWrite(path), { recursive: true, mode: 0o755 }, (error, first) =>
        error ? reject(error) : resolve(first ? 'Made it.' : 'Already there.'),
      );
    }),
});
