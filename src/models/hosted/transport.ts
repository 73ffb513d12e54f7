/** Between the providers' clients and the network. The clients retry; this reads what came back. */
import { z } from 'zod';
import type { Connection } from './connection.ts';

/** The server said no: by its status, or by an error inside a 200. */
export class Rejected extends Error {
  constructor(
    readonly status: number,
    readonly body: string,
    /** In seconds. */
    readonly retryAfter?: number,
  ) {
    super(`Status ${status}`);
  }
}

/** A 200 that is not a model's reply. The message says which part is wrong, when it is JSON. */
export class NotAReply extends Error {}

export class Unreachable extends Error {}

/** Our own status for a reply whose body ended early. */
export const BROKE_OFF = 599;

const KEPT_HEADERS = /^(accept|authorization|content-type|x-api-key|anthropic-.*)$/;
const LONGEST_RETRY_WAIT_S = 60;
// A redirect would carry the key to an address that the user never typed.
const PRIVATELY = {
  redirect: 'manual',
  credentials: 'omit',
  referrerPolicy: 'no-referrer',
} as const;

/** In seconds. The standard header holds either those or a date, and the other is more exact. */
function retryAfter(headers: Headers | undefined): number | undefined {
  const value = headers?.get('retry-after') || undefined;
  const seconds = [
    Number(headers?.get('retry-after-ms') || undefined) / 1000,
    Number(value),
    (Date.parse(value ?? '') - Date.now()) / 1000,
  ].find(Number.isFinite);
  return seconds && Math.max(0, seconds);
}

function plainFetch(keepsBearer: boolean): typeof fetch {
  return async (url, init) => {
    // The clients' telemetry headers would fail some servers' preflight.
    const headers = [...new Headers(init?.headers)].filter(
      ([name]) => KEPT_HEADERS.test(name) && (keepsBearer || name !== 'authorization'),
    );
    const response = await fetch(url, { ...init, ...PRIVATELY, headers });
    const body = await response.text().catch(() => null);
    if (response.ok && body !== null) return new Response(body, { headers: response.headers });
    const marked = new Headers(response.headers);
    const hopeless =
      body === null ||
      body.includes('insufficient_quota') ||
      (retryAfter(marked) ?? 0) > LONGEST_RETRY_WAIT_S;
    if (hopeless) marked.set('x-should-retry', 'false');
    // A browser hides a redirect's status, and a 304 may have no body.
    const redirected = response.status < 400;
    const status = body === null ? BROKE_OFF : redirected ? 307 : response.status;
    // OpenAI's client keeps only an error's `error`, so the whole body goes in there.
    return Response.json({ error: { body: body ?? '' } }, { status, headers: marked });
  };
}

export const clientOptions = ({ caps }: Connection, keepsBearer: boolean) =>
  ({
    dangerouslyAllowBrowser: true,
    // Our own signal ends the wait first.
    timeout: 2000 * caps.waitSeconds,
    logLevel: 'off',
    fetch: plainFetch(keepsBearer),
  }) as const;

interface ClientError extends Error {
  status?: number;
  headers?: Headers;
  error?: { body?: string; error?: { body: string } };
}

const rootCause = (error: Error): Error =>
  error.cause instanceof Error ? rootCause(error.cause) : error;

function failureOf(thrown: ClientError): Error {
  const { status, error, headers } = thrown;
  if (!status) return new Unreachable(rootCause(thrown).message);
  return new Rejected(status, error?.body ?? error?.error?.body ?? '', retryAfter(headers));
}

const present = z.unknown().refine(Boolean);
const withError = z.object({ error: present });
/** Some servers report a failure inside a 200, as they have sent their headers by then. */
const failureInside = z.union([
  withError,
  z.array(withError).min(1),
  z.object({ choices: z.array(withError).min(1) }),
]);
const onlyWords = z.union([z.object({ detail: present }), z.object({ message: z.string() })]);

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The reply to a client's request, in the schema's shape. Otherwise it throws one of the above. */
export async function replyTo<Reply>(
  request: { asResponse(): Promise<Response> },
  schema: z.ZodType<Reply>,
): Promise<Reply> {
  const response = await request.asResponse().catch((thrown: ClientError) => {
    throw failureOf(thrown);
  });
  const body = await response.text();
  const json = jsonOrText(body);
  const { success, data, error } = schema.safeParse(json);
  const failure =
    failureInside.safeParse(json).data ?? (!success && onlyWords.safeParse(json).data);
  if (failure) throw new Rejected(200, JSON.stringify(failure), retryAfter(response.headers));
  if (success) return data;
  const { path, message } = error.issues[0]!;
  throw new NotAReply(path.length > 0 ? `${path.join('.')}: ${message}` : '');
}

/** Asks a local server about itself, beside its /v1. One that will not say gives undefined. */
export async function askServer<Answer>(
  { address, key }: Connection,
  path: string,
  schema: z.ZodType<Answer>,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  const root = address.replace(/(\/v1)?(\/chat\/completions)?\/*$/, '');
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  return fetch(root + path, { ...PRIVATELY, headers, signal })
    .then(async (response) => schema.parse(await response.json()))
    .catch(() => undefined);
}
