import {
  askModel,
  type Message,
  type RawReply,
  type ToolSpec,
} from './host.ts';

const PATIENCE_MS = 120_000;

/** One request to the model. */
export async function askInTime(
  messages: Message[],
  tools: ToolSpec[],
): Promise<string | RawReply> {
  const timeout = new AbortController();
  // Status 0 is a connection that failed, which is worth another try.
  const late = Object.assign(new Error('No reply came in time.'), {
    status: 0,
  });
  const timer = setTimeout(() => timeout.abort(late), PATIENCE_MS);
  try {
    const { signal } = timeout;
    return await askModel(messages, tools, { raw: true, signal });
  } finally {
    clearTimeout(timer);
  }
}
