import { setTimeout as sleep } from 'node:timers/promises';
import { log, type ProviderError } from './host.ts';

const MAX_TRIES = 6;
const LONGEST_WAIT_SECONDS = 300;

function mayPass({ status, retryAfter = 0 }: ProviderError): boolean {
  if (retryAfter > LONGEST_WAIT_SECONDS) return false;
  return status === 0 || status === 408 || status === 429 || status >= 500;
}

/** Makes one request to the model, and makes it again if it fails. */
export async function withRetries<T>(
  request: () => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (thrown) {
      const error = thrown as ProviderError;
      if (!mayPass(error)) throw error;
      if (tries === MAX_TRIES) throw error;
      // Chance keeps many clients from all coming back at one moment.
      const backoff = 2 ** (tries - 1) * (1 + Math.random() / 4);
      const seconds = Math.max(backoff, error.retryAfter ?? 0);
      const waitMs = Math.ceil(seconds * 1000);
      log('retry', { waitMs, why: error.message });
      await sleep(waitMs);
    }
  }
}
