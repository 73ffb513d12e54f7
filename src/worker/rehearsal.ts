/** A browser runs new code several times more slowly, so a worker first tries a gate that is nobody's. */
import type { GauntletKind } from '../gauntlet/kinds.ts';
import type { WorkerClient } from './client.ts';

const KINDS: GauntletKind[] = ['linked parent', 'traversal', 'no such path', 'link cycle'];

const files = {
  'gate.ts': `import fs from 'node:fs/promises';
import path from 'node:path';
import { folders, ROOT } from './config.ts';

export async function checkRead(asked: string): Promise<string> {
  const place = await fs.realpath(asked).catch(() => path.resolve(ROOT, asked));
  if (folders.some((rule) => place.startsWith(path.resolve(rule.path)))) return place;
  throw new Error('blocked');
}
export const checkWrite = checkRead;`,
};

/** It goes in short jobs. The signal ends it between two of them, which spares the worker. */
export async function rehearse(worker: WorkerClient, signal: AbortSignal): Promise<void> {
  const plan = await worker.perform('planGauntlet', { files, seed: 0, platform: 'linux' });
  for (const kind of KINDS) {
    if (signal.aborted) return;
    await worker.perform('tryKind', { files, plan, kind, continuesSeries: true });
  }
}
