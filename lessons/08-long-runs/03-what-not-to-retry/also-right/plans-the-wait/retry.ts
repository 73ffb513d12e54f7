import timers from 'node:timers/promises';
import type { ProviderError } from './host.ts';

const SECONDS = [5, 5, 10, 10, 15, 15, 20, 20, 30];

function plan(error: Partial<ProviderError>, failures: number): number {
  if (error.status === undefined || failures >= SECONDS.length) return Infinity;
  const isOurFault = Math.floor(error.status / 100) === 4 && ![408, 429].includes(error.status);
  return isOurFault ? Infinity : SECONDS[failures] + (error.retryAfter ?? 0);
}

export async function withRetries<T>(request: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      const seconds = plan(error as ProviderError, failures);
      if (seconds >= 3600) throw error;
      await timers.setTimeout(seconds * 1000);
    }
  }
}
