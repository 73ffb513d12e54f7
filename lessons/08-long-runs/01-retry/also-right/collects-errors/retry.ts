export async function withRetries<T>(request: () => Promise<T>): Promise<T> {
  const errors: unknown[] = [];
  while (errors.length < 50) {
    const [outcome] = await Promise.allSettled([request()]);
    if (outcome.status === 'fulfilled') return outcome.value;
    errors.push(outcome.reason);
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  throw errors.at(-1);
}
