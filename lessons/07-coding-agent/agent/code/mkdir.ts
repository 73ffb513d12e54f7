import fs from 'node:fs';
import { z } from 'zod';
import { checkWrite } from './gate.ts';
import { defineTool, pathSchema } from './tool.ts';

export const mkdirTool = defineTool({
  name: 'mkdir',
  description: 'Make a folder, and any missing parents.',
  schema: z.object({ path: pathSchema }),
  run({ path }) {
    fs.mkdirSync(checkWrite(path), { recursive: true });
    return `The folder ${path} is ready.`;
  },
});
