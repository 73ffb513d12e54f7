const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function withRetries<T>(request: () => Promise<T>, ceiling = 500): Promise<T> {
  try {
    return await request();
  } catch (error) {
    const { status, retryAfter } = Object(error);
    const isPassing = /^(0|40[89]|42[59]|5\d\d)$/.test(String(status));
    if (ceiling > 2000 || !isPassing || retryAfter > 60) throw error;
    await pause(retryAfter ? retryAfter * 1000 : Math.random() * ceiling);
    return withRetries(request, ceiling * 2);
  }
}
