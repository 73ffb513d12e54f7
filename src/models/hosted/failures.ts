/** Why a request failed: the server's own words, and advice only when they show the cause. */
import { messageOf } from '../../core/errors.ts';
import { cut } from '../../core/text.ts';
import { ModelError, type ErrorReply } from '../model.ts';
import type { Connection } from './connection.ts';
import { withoutKey } from './key.ts';
import { PROVIDERS } from './providers.ts';
import { BROKE_OFF, jsonOrText, NotAReply, Rejected, Unreachable } from './transport.ts';
import { explainUnreachable } from './unreachable.ts';

/** A failure that a raw request gets as data, so that its harness can choose what to do. */
export class RequestFailed extends ModelError {
  readonly reply: ErrorReply;

  constructor(message: string, status: number, lasting?: boolean, retryAfter?: number) {
    super(message, lasting);
    this.reply = {
      action: 'error',
      status,
      ...(retryAfter !== undefined && { retryAfter }),
      message,
    };
  }
}

/** These words, with a 400, are what set `windowFull`, in a run and in its replay. */
const NO_LONGER_FITS = "The conversation no longer fits the model's context.";

/** The same, when a 200 showed it. */
export class ContextFull extends RequestFailed {
  constructor(message: string) {
    super(message, 400);
    this.reply.message = `${NO_LONGER_FITS} ${message}`;
  }
}

const CHECK_ADDRESS = "Make sure that this is the API's address, which often ends in /v1.";

export const contextAdvice = ({ provider }: Connection): string =>
  PROVIDERS[provider].moreContext ?? 'Send less, or choose a model with a larger context.';

/** The key goes before the cut, or half of it could be left. */
export const quoted = (words: string, { key }: Connection): string =>
  cut(withoutKey(words, key).replace(/\s+/g, ' ').trim(), 400);

// `metadata.raw` is where OpenRouter puts the words of the provider behind it.
const WORDY_FIELDS = 'choices error errors message msg title detail metadata raw'.split(' ');

const CODE_FIELDS = 'code type details reason'.split(' ');

function textsIn(value: unknown, fields: string[]): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((each) => textsIn(each, fields));
  if (typeof value !== 'object' || !value) return [];
  return fields.flatMap((field) => textsIn((value as Record<string, unknown>)[field], fields));
}

function serversWords(body: string): string {
  const page = /<title>([^<]+)<\/title>/i.exec(body);
  if (page && body.trimStart().startsWith('<')) return page[1]!;
  return [...new Set(textsIn(jsonOrText(body), WORDY_FIELDS))].join(': ') || body;
}

interface Cause {
  /** Either is enough: a status, or a pattern in the server's words and codes. */
  statuses?: number[];
  says?: RegExp;
  advice(connection: Connection, rejected: Rejected): string;
  /** Any other conversation would meet the same end. */
  lasting?: true;
}

const TOO_LONG = new RegExp(
  [
    'exceed_context_size|context_length_exceeded|(prompt|input) (is )?too long',
    'maximum (context|prompt|allowed input) length|reduce the length of the messages',
    'exceed(s|ed)? (the )?(available |model )?(context|token limit)',
    'context (size|length|window) (has been )?exceed|(greater|longer) than the .{0,10}context length',
    'when context (the )?overflows|(input|prompt) token count.{0,30}exceeds',
  ].join('|'),
  'i',
);

/** The first that fits is taken. */
const CAUSES: Cause[] = [
  {
    statuses: [307],
    advice: ({ address }) =>
      `${address} redirects elsewhere, and the key is not sent on. Give the address that it leads to.`,
    lasting: true,
  },
  {
    // Not "billing" or "quota": plain rate limits mention both.
    statuses: [402],
    says: /insufficient[_ ](quota|credits?|balance)|credit balance is too low/i,
    advice: () =>
      'The account has no credit left. Add credit with the provider, or use another key.',
    lasting: true,
  },
  {
    // Gemini answers a bad key with a 400.
    statuses: [401],
    says: /API_KEY_INVALID|pass a valid API key/,
    advice: ({ key }) =>
      key
        ? 'The key was not accepted. Copy it again, and make sure that it is for this provider.'
        : 'This server needs a key.',
    lasting: true,
  },
  {
    statuses: [429],
    advice: (_, { retryAfter = 0 }) =>
      retryAfter > 0
        ? `The rate limit was reached. Wait ${Math.ceil(retryAfter)} s, then try again.`
        : 'A rate limit or a quota was reached.',
    lasting: true,
  },
  {
    says: TOO_LONG,
    advice: (connection) => `${NO_LONGER_FITS} ${contextAdvice(connection)}`,
  },
  {
    says: /use \/v1\/responses|only supported in v1\/responses/i,
    advice: () => "This model needs OpenAI's Responses API. Choose OpenAI as the provider.",
    lasting: true,
  },
  {
    says: /not support (tool|function)(s|[ _](use|call))|support tool use|no tool support/i,
    advice: ({ model }) => `"${model}" cannot call tools here. Choose a model that can.`,
    lasting: true,
  },
  {
    says: /model_not_found|\bmodels?[ /]\S+ (is )?(not found|does not exist)|not a valid model|(unknown|no such) model|^model: \S+$/im,
    advice: ({ model, address }) =>
      `No model named "${model}" was found at ${address}. Check the name; a local server must download the model first.`,
    lasting: true,
  },
  {
    says: /^Loading model$/m,
    advice: () => 'The server is still loading its model. Try again shortly.',
  },
  {
    statuses: [529],
    says: /overloaded/i,
    advice: () => 'The server is overloaded. Try again shortly.',
  },
];

const BARE_NOT_FOUND = /^(404 )?((page|file) )?(not found)?\.?$/i;

/** What an error inside a 200 would have had, by its words and codes. */
function likelyStatus(told: string, cause: Cause | undefined): number {
  if (/rate.?limit/i.test(told)) return 429;
  if (/authentication_error|invalid_api_key/.test(told)) return 401;
  return (
    cause?.statuses?.[0] ?? (cause?.lasting || /invalid_(request|prompt)/.test(told) ? 400 : 500)
  );
}

/** Gemini names its wait in the body, and sends no header. */
function retryDelayIn(body: string): number | undefined {
  const found = /"retryDelay":\s*"(\d+(\.\d+)?)s"/.exec(body);
  return found ? Number(found[1]) : undefined;
}

function explainRejection(rejected: Rejected, connection: Connection): ModelError {
  const { body } = rejected;
  if (rejected.status === BROKE_OFF)
    return new RequestFailed('The reply was cut off on its way. Try again.', 0);
  // An error inside a 200 may give the status that it would have had.
  const inner = rejected.status === 200 && /"code":"?([45]\d\d)\b/.exec(body);
  const status = inner ? Number(inner[1]) : rejected.status;
  const words = quoted(serversWords(body), connection);
  // Not the whole body, which can quote the request.
  const told = textsIn(jsonOrText(body), [...WORDY_FIELDS, ...CODE_FIELDS]).join('\n');
  const cause = CAUSES.find(({ statuses, says }) => statuses?.includes(status) || says?.test(told));
  const advice =
    cause?.advice(connection, rejected) ??
    (status === 404 && BARE_NOT_FOUND.test(words)
      ? `There is no such API at ${connection.address}. ${CHECK_ADDRESS}`
      : 'The server answered with an error.');
  const said = [status !== 200 && status, words].filter(Boolean).join(': ');
  // OpenRouter also answers 403 for one conversation that its moderation has flagged.
  const lasting = cause ? cause.lasting : [403, 404].includes(status) && !/flagged/.test(told);
  const reported = status === 200 ? likelyStatus(told, cause) : status;
  // llama.cpp can give a full context a 500, which a harness would take for a reason to try again.
  const isTooLong = cause?.says === TOO_LONG && status !== 413;
  const wait = rejected.retryAfter ?? retryDelayIn(body);
  return new RequestFailed(`${advice} (${said})`, isTooLong ? 400 : reported, lasting, wait);
}

export async function explainFailure(thrown: unknown, connection: Connection): Promise<ModelError> {
  if (thrown instanceof ModelError) return thrown;
  if (thrown instanceof Rejected) return explainRejection(thrown, connection);
  const detail = quoted(messageOf(thrown), connection);
  if (thrown instanceof Unreachable)
    return new RequestFailed(await explainUnreachable(connection, detail), 0, true);
  if (!(thrown instanceof NotAReply))
    return new ModelError(`The request to the model failed: ${detail}`);
  const notAReply = `The reply from ${connection.address} is not the JSON of a model's reply`;
  return detail
    ? new ModelError(`${notAReply} (${detail}).`)
    : new ModelError(`${notAReply}. ${CHECK_ADDRESS}`, true);
}
