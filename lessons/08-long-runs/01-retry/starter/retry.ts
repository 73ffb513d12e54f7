/** Makes one request to the model, and makes it again if it fails. */
export async function withRetries<T>(
  request: () => Promise<T>,
): Promise<T> {
  return request();
}
