import { cut } from '../../core/text.ts';
import { BROKE_OFF, NotACompletion } from './adapter.ts';
import { PROVIDERS, type Connection } from './connection.ts';

interface ClientError extends Error {
  status?: number;
  headers?: Headers;
  /** The body's `error`, or for Anthropic the whole body. */
  error?: { message?: string; error?: { message?: string } };
}

const NO_CREDIT =
  /insufficient[_ ](quota|credits?)|credit balance|exceeded your current quota|billing/i;
const NO_MODEL =
  /model.*(not[_ ]found|not exist|not a valid|unknown)|(unknown|invalid|no such) model/i;

function adviceFor(
  { status = 0, headers, message }: ClientError,
  { model, address }: Connection,
): string {
  if (status === 402 || NO_CREDIT.test(message))
    return 'The account has no credit left. Add credit with the provider, or use another key.';
  if (status === 401)
    return 'The key was not accepted. Copy it again, and make sure that it is for this provider.';
  if (status === 403)
    return 'This key is not allowed to do that. Look at its permissions, and at which models it may use.';
  if (status === 404 || NO_MODEL.test(message)) {
    return `No model named "${model}" was found at ${address}. Check the name and the address; a local server must download the model first.`;
  }
  if (status === 429) {
    const seconds = Number(headers?.get('retry-after'));
    return `The rate limit was reached. Wait ${seconds > 0 ? `${Math.ceil(seconds)} s` : 'a minute'}, then try again.`;
  }
  if (status >= 500)
    return 'The server is overloaded, or is still loading its model. Try again shortly.';
  return 'The provider refused the request. Its own words say what to change.';
}

/** What went wrong with a request, and what to do about it. */
export function explainFailure(thrown: unknown, connection: Connection): string {
  const error = thrown as ClientError;
  const { address, provider } = connection;
  if (error.status === BROKE_OFF) return 'The reply was cut off on its way. Try again.';
  if (error.status) {
    const said = error.error?.error?.message ?? error.error?.message ?? error.message;
    // The key goes before the cut, or half of it could be left.
    return `${adviceFor(error, connection)} (${error.status}: ${cut(withoutKey(String(said), connection.key), 300)})`;
  }
  if ([NotACompletion, SyntaxError, TypeError].some((kind) => thrown instanceof kind)) {
    return `The reply from ${address} is not the JSON of a model's reply. Make sure that this is the API's address, which often ends in /v1.`;
  }
  return `${address} could not be reached: it is not running, or it does not allow requests from this page (CORS). ${PROVIDERS[provider].whenUnreachable}`;
}

/** The fault lies with the key, the account or the address, and not with this one request. */
export function isLasting(thrown: unknown): boolean {
  const { status, message } = thrown as ClientError;
  if (status === BROKE_OFF) return false;
  return !status || [401, 402, 403, 404, 429].includes(status) || NO_CREDIT.test(message);
}

export function withoutKey(text: string, key: string): string {
  // Local servers take any short word as a key, and that word may be ordinary text.
  return key.length < 8 ? text : text.replaceAll(key, '[key]');
}
