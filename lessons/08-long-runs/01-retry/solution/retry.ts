const MAX_TRIES = 6;

/** Makes one request to the model, and makes it again if it fails. */
export async function withRetries<T>(
  request: () => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      if (tries === MAX_TRIES) throw error;
    }
  }
}
