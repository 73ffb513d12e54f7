export function withRetries<T>(request: () => Promise<T>, left = 2): Promise<T> {
  return left === 0 ? request() : request().catch(() => withRetries(request, left - 1));
}
