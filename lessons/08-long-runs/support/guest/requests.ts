import { askModel, log } from './host.ts';
import { withRetries } from './retry.ts';

/** Makes that many requests in turn, each one message longer than the last. */
export default async (count: number) => {
  const messages = [];
  for (let index = 0; index < count; index++) {
    messages.push({ role: 'user', content: `Request ${index + 1}.` });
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
