/** Every model provider, on loopback, each under a path of its own and as strict as its docs. */
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { PROTOCOLS } from './protocols.ts';
import { listen } from './site.ts';

export const KEY = 'sk-test-0123456789abcdef';
export const MODEL = 'test-model';
const ALLOWED_HEADERS = [
  'content-type',
  'authorization',
  'x-api-key',
  'anthropic-version',
  'anthropic-dangerous-direct-browser-access',
];

/**
 * `script` holds what to answer, in order; the last item repeats. Each is a reply
 * (`{ text, calls, cutOff, refused }`), an error (`{ status, message, headers }`), any body
 * (`{ json, status }` or `{ raw, status }`), `{ hang }` or `{ drop }`, or a function from the request's body to one of
 * those. `about` holds what a GET gives, by path. `wantsAllReasoning` is stricter than a real provider:
 * it rejects a call that has lost reasoning which could have come back with it.
 */
export async function startProvider() {
  const provider = {
    script: [{ text: 'ready' }],
    requests: [],
    refusals: [],
    about: {},
    key: KEY,
    model: MODEL,
    cors: true,
    wantsAllReasoning: false,
    aborted: 0,
  };
  const sent = [];

  const server = createServer(async (request, response) => {
    const cors = provider.cors
      ? {
          'access-control-allow-origin': '*',
          'access-control-expose-headers': 'retry-after, retry-after-ms',
        }
      : {};
    if (request.method === 'OPTIONS')
      return response
        .writeHead(204, {
          ...cors,
          'access-control-allow-headers': ALLOWED_HEADERS.join(),
          // A browser would keep this for 5 s, past the moment when a test switches CORS off.
          'access-control-max-age': '0',
        })
        .end();
    const protocol = PROTOCOLS[request.url];
    const answer = (status, body, headers) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...cors, ...headers })
        .end(JSON.stringify(body));
    const about = provider.about[request.url.replace(/\?.*/, '')];
    if (about) return answer(200, about);
    if (!protocol) return answer(404, { error: { message: 'Not found' } });
    const body = await json(request).catch(() => null);
    // Its client was killed in mid-request.
    if (!body) return response.destroy();
    provider.requests.push({ path: request.url, headers: request.headers, body, time: Date.now() });
    const key = protocol.keyOf(request.headers);
    const fail = (status, message, headers) =>
      answer(status, protocol.error(message, status), headers);
    if (key !== provider.key)
      return fail(
        protocol.badKeyStatus ?? 401,
        protocol.badKey ?? `Incorrect API key provided: ${key}`,
      );
    if (body.model !== provider.model) return fail(404, protocol.noModel(body.model));
    const { wantsAllReasoning } = provider;
    const fault = protocol.faultIn(body, sent, { headers: request.headers, wantsAllReasoning });
    if (fault) return (provider.refusals.push(fault), fail(400, fault));

    const item = provider.script.length > 1 ? provider.script.shift() : provider.script[0];
    const next = typeof item === 'function' ? await item(body) : item;
    if (next.hang) return response.on('close', () => provider.aborted++);
    if (next.drop)
      return response
        .writeHead(200, { ...cors, 'content-type': 'application/json', 'content-length': 999 })
        .write('{"a', () => setTimeout(() => response.destroy(), 50));
    if (next.raw)
      return response
        .writeHead(next.status ?? 200, { ...cors, 'content-type': next.type ?? 'text/html' })
        .end(next.raw);
    if ('json' in next) return answer(next.status ?? 200, next.json, next.headers);
    if (next.status) return fail(next.status, next.message ?? 'Failed.', next.headers);
    sent.push(protocol.reply(next, body, sent.length));
    answer(200, sent.at(-1));
  });
  const { origin, close } = await listen(server);
  return Object.assign(provider, {
    close,
    addressFor: (id) => `${origin}/${id}${id === 'anthropic' ? '' : '/v1'}`,
  });
}

/** Two calls to one tool in one reply, then a write, then the answer. */
export const summaryScript = () => [
  {
    text: 'Reading both.',
    calls: [
      { id: 'a', tool: 'read_note', args: { path: 'workspace/note_a.txt' } },
      { id: 'b', tool: 'read_note', args: { path: 'secret.txt' } },
    ],
  },
  {
    calls: [
      { id: 'c', tool: 'write_summary', args: { path: 'output/summary.txt', text: 'A ferry.' } },
    ],
  },
  { text: 'All done.' },
];

export const PROVIDER_FAILURES = [
  ['a bad key', { key: 'sk-wrong-0123456789' }, [], /key was not accepted/],
  ['an unknown model', { model: 'other' }, [], /No model named "other"/],
  [
    'no credit',
    {},
    [{ status: 400, message: 'Your credit balance is too low.' }],
    /no credit left/,
  ],
  [
    'a rate limit with a long wait',
    {},
    [{ status: 429, headers: { 'retry-after': '600' } }],
    /rate limit.*Wait 600 s/,
  ],
  ['overload', {}, [{ status: 529, headers: { 'retry-after': '0.01' } }], /overloaded/],
  [
    'a reply cut off at its limit',
    {},
    [{ text: 'Half a', cutOff: true }],
    /cut off at 4096 tokens/,
  ],
  ['a reply cut off on the way', {}, [{ drop: true }], /cut off on its way/],
  ['a refusal', {}, [{ text: 'No.', refused: true }], /refused/],
  ['an empty reply', {}, [{ text: ' \n' }], /reply was empty/],
  ['a redirect', {}, [{ status: 307, headers: { location: '/elsewhere' } }], /redirects elsewhere/],
  ['a web page', {}, [{ raw: '<html>' }], /not the JSON/],
  ['broken JSON', {}, [{ raw: '{"a": <', type: 'application/json' }], /not the JSON/],
];
