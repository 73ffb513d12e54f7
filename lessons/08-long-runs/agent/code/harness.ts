import { endingOf } from './ending.ts';
import type { Result } from './host.ts';
import { loop } from './loop.ts';

export async function run(task: string): Promise<Result> {
  try {
    return await loop(task);
  } catch (error) {
    return endingOf(error);
  }
}
