import type { ProviderError } from './host.ts';

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function withRetries<T>(request: () => Promise<T>, ceiling = 500): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (ceiling > 2000) throw error;
    const { retryAfter } = error as ProviderError;
    await pause(retryAfter === undefined ? Math.random() * ceiling : retryAfter * 1000);
    return withRetries(request, ceiling * 2);
  }
}
