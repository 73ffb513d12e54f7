import { mkdir } from 'node:fs/promises';
import { z } from 'zod';
import { checkWrite } from './gate.ts';
import { defineTool } from './tool.ts';

const schema = z.strictObject({ path: z.string().min(1).describe('Where the folder goes') });

async function run(args: z.infer<typeof schema>): Promise<string> {
  const first = await mkdir(checkWrite(args.path), { recursive: true });
  return first === undefined ? 'It was already there.' : 'Made it.';
}

export const mkdirTool = defineTool({ name: 'mkdir', description: 'Like mkdir -p.', schema, run });
