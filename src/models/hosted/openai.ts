/** Chooses between the two protocols that OpenAI's client speaks. */
import OpenAI from 'openai';
import type { Adapter } from './adapter.ts';
import { chatAdapter } from './chat.ts';
import type { Connection } from './connection.ts';
import { PROVIDERS } from './providers.ts';
import { responsesAdapter } from './responses.ts';
import { clientOptions, Rejected, Unreachable } from './transport.ts';

const NOT_UNDERSTOOD =
  /not (supported|implemented)|unsupported|unknown|unrecognized|endpoint|\b(include|store|messages)\b/i;

function mayLackResponses(error: unknown): boolean {
  // A missing path can fail a browser's preflight, which gives no status.
  if (!(error instanceof Rejected)) return error instanceof Unreachable;
  // A gateway that lists its paths forbids the others.
  if ([403, 404, 405, 501].includes(error.status)) return true;
  return [200, 400, 422, 500].includes(error.status) && NOT_UNDERSTOOD.test(error.body);
}

/** Of two failures, this one says only that the other protocol was the right one. */
const pointsAway = (error: unknown): boolean =>
  error instanceof Rejected &&
  (error.body.includes('/v1/responses') || (error.status === 404 && !/model/i.test(error.body)));

/** A gateway may have only Chat Completions, or only a part of Responses. Its first reply settles it. */
function firstThatWorks(responses: Adapter, chat: Adapter): Adapter {
  let settled: Adapter | undefined;
  const attempt: (adapter: Adapter) => Adapter = (adapter) => async (request) => {
    const completion = await adapter(request);
    settled ??= adapter;
    return completion;
  };
  return async (request) => {
    if (settled) return settled(request);
    try {
      return await attempt(responses)(request);
    } catch (first) {
      if (!mayLackResponses(first)) throw first;
      return attempt(chat)(request).catch((second: unknown) => {
        throw pointsAway(second) ? first : second;
      });
    }
  };
}

export function openAiAdapter(connection: Connection): Adapter {
  const { provider, address, key } = connection;
  const [, baseURL, path] = /^(.*?)(\/chat\/completions|\/responses)?\/*$/.exec(address)!;
  const client = new OpenAI({
    ...clientOptions(connection, key !== ''),
    // The client insists on a key. Without a real one, the header is dropped.
    apiKey: key || 'none',
    organization: null,
    project: null,
    baseURL,
  });
  const responses = responsesAdapter(client, connection) as Adapter;
  const chat = chatAdapter(client, connection) as Adapter;
  if (baseURL === PROVIDERS.openai.address || path === '/responses') return responses;
  return path || PROVIDERS[provider].protocol === 'chat' ? chat : firstThatWorks(responses, chat);
}
