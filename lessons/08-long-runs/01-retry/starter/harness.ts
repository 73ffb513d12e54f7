import { endingOf } from './ending.ts';
import type { Result } from './host.ts';
import { loop } from './loop.ts';

export async function run(task: string): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await loop(task);
    } catch (error) {
      if (tries === 3) return endingOf(error);
    }
  }
}
