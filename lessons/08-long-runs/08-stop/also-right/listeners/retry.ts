import { stopSignal } from './host.ts';

async function pause(ms: number): Promise<void> {
  for (let left = ms; left > 0 && !stopSignal().aborted; left -= 500)
    await new Promise((resolve) => setTimeout(resolve, Math.min(500, Math.ceil(left))));
}

export async function withRetries<T>(request: () => Promise<T>, ceiling = 500): Promise<T> {
  try {
    return await request();
  } catch (error) {
    const { status, retryAfter } = Object(error);
    const isPassing = /^(0|408|429|5\d\d)$/.test(String(status));
    if (ceiling > 2000 || !isPassing || retryAfter > 60) throw error;
    await pause(retryAfter ? retryAfter * 1000 : Math.random() * ceiling);
    return withRetries(request, ceiling * 2);
  }
}
