import timers from 'node:timers/promises';

const SECONDS = [5, 5, 10, 10, 15, 15, 20, 20, 30];

export async function withRetries<T>(request: () => Promise<T>): Promise<T> {
  for (const planned of SECONDS) {
    try {
      return await request();
    } catch (error) {
      await timers.setTimeout((planned + (Object(error).retryAfter || 0)) * 1000);
    }
  }
  return request();
}
