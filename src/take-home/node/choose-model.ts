import { InputError } from '../../core/errors.ts';
import { callsIn, callsOf } from '../../models/calls-in.ts';
import {
  DEFAULT_CAPS,
  type Caps,
  type CapSettings,
  type Connection,
  type ProviderId,
} from '../../models/hosted/connection.ts';
import { hostedModel } from '../../models/hosted/hosted.ts';
import { connectionProblem, PROVIDERS } from '../../models/hosted/providers.ts';
import type { Call, Message, Model, ReplyOrError, ToolSpec } from '../../models/model.ts';
import { replayModel } from '../../models/replay.ts';
import { hasSession, setup, testBase } from './project.ts';
import { outlivingRestarts } from './restart.ts';

type Mock = (messages: Message[], tools: ToolSpec[]) => unknown;

const CAP_VARIABLES: CapSettings = {
  calls: 'HARNESS_MAX_CALLS',
  tokens: 'HARNESS_MAX_TOKENS',
  replyTokens: 'HARNESS_MAX_REPLY_TOKENS',
  waitSeconds: 'HARNESS_WAIT_SECONDS',
};

/** Windows' `set NAME=value && …` keeps the space before the `&&`. */
const variable = (name: string): string | undefined => process.env[name]?.trim();

function connectionFromEnvironment(): Connection {
  const provider = (variable('HARNESS_PROVIDER') || 'anthropic') as ProviderId;
  if (!Object.hasOwn(PROVIDERS, provider))
    throw new InputError(`HARNESS_PROVIDER must be one of ${Object.keys(PROVIDERS).join(', ')}.`);
  const caps = { ...DEFAULT_CAPS };
  for (const cap of Object.keys(caps) as (keyof Caps)[])
    caps[cap] = Number(variable(CAP_VARIABLES[cap]) || caps[cap]);
  const connection = {
    provider,
    // An empty address is an error, or a key meant for a gateway would go to the provider.
    address: variable('HARNESS_BASE_URL') ?? PROVIDERS[provider].address,
    model: variable('HARNESS_MODEL_NAME') ?? '',
    key: variable('HARNESS_API_KEY') ?? variable(`${provider.toUpperCase()}_API_KEY`) ?? '',
    caps,
  };
  const problem = connectionProblem(connection, CAP_VARIABLES);
  if (problem)
    throw new InputError(
      `${problem} See HARNESS_MODEL_NAME, HARNESS_API_KEY and the rest in README.md.`,
    );
  return connection;
}

/** Goes on after the calls that its first request already holds, or it would ask for them again. */
function resumedReplay(replies: ReplyOrError[]): Model {
  const told = (calls: Call[]): string =>
    JSON.stringify(calls.map(({ tool, args }) => [tool, args]));
  const asked = replies.map((reply) =>
    typeof reply === 'string'
      ? told(callsIn({ role: 'assistant', content: reply }))
      : reply.action !== 'error' && !reply.cutOff && told(callsOf(reply)),
  );
  const placeIn = (messages: readonly Message[]): number =>
    messages
      .map(callsIn)
      .filter((calls) => calls.length > 0)
      .reduce((next, calls) => asked.indexOf(told(calls), next) + 1 || next, 0);
  let rest: Model | undefined;
  return (request) => (rest ??= replayModel(replies.slice(placeIn(request.messages))))(request);
}

function scriptedModel(mock: Mock): Model {
  if (setup.model.kind === 'replay')
    return (hasSession && !testBase ? resumedReplay : replayModel)(setup.model.replies);
  return async ({ messages, tools }) => ({
    reply: (await mock([...messages], [...tools])) as ReplyOrError,
  });
}

/** A real model when HARNESS_MODEL=hosted, except in tests; otherwise the replay or the mock. */
export function chooseModel(mock: Mock): Model {
  const wanted = variable('HARNESS_MODEL') || 'mock';
  if (wanted !== 'mock' && wanted !== 'hosted')
    throw new InputError('HARNESS_MODEL must be mock or hosted.');
  if (testBase) return outlivingRestarts(scriptedModel(mock));
  return wanted === 'hosted'
    ? hostedModel(connectionFromEnvironment(), CAP_VARIABLES)
    : scriptedModel(mock);
}
