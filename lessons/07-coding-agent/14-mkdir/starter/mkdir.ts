import fs from 'node:fs';
import { z } from 'zod';
import { checkWrite } from './gate.ts';
import { defineTool, pathSchema } from './tool.ts';

export const mkdirTool = defineTool({
  name: 'mkdir',
  description: '',
  schema: z.object({}),
  run() {
    throw new Error('mkdir is not written yet.');
  },
});
