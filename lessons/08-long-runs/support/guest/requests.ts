import { askModel, log } from './host.ts';
import { withRetries } from './retry.ts';

/** Makes that many requests in turn, each with its number as its text. */
export default async (count: number) => {
  for (let index = 0; index < count; index++) {
    const messages = [{ role: 'user', content: String(index) }];
    try {
      log('settled', { reply: await withRetries(() => askModel(messages, [], { raw: true })) });
    } catch (error) {
      const { message, status, retryAfter, windowFull } = Object(error);
      log('settled', { error: { message, status, retryAfter, windowFull } });
    }
  }
  // Shows a retry that goes on after withRetries has returned.
  await new Promise((resolve) => setTimeout(resolve, 86_400_000));
};
