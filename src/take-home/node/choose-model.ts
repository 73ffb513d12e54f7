import { InputError } from '../../core/errors.ts';
import {
  DEFAULT_CAPS,
  type Caps,
  type CapSettings,
  type Connection,
  type ProviderId,
} from '../../models/hosted/connection.ts';
import { hostedModel } from '../../models/hosted/hosted.ts';
import { connectionProblem, PROVIDERS } from '../../models/hosted/providers.ts';
import type { Message, Model, ReplyOrError, ToolSpec } from '../../models/model.ts';
import { replayModel } from '../../models/replay.ts';
import { setup, testBase } from './project.ts';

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

/** A real model when HARNESS_MODEL=hosted, except in tests; otherwise the replay or the mock. */
export function chooseModel(mock: (messages: Message[], tools: ToolSpec[]) => unknown): Model {
  const wanted = variable('HARNESS_MODEL') || 'mock';
  if (wanted !== 'mock' && wanted !== 'hosted')
    throw new InputError('HARNESS_MODEL must be mock or hosted.');
  if (wanted === 'hosted' && !testBase)
    return hostedModel(connectionFromEnvironment(), CAP_VARIABLES);
  if (setup.model.kind === 'replay') return replayModel(setup.model.replies);
  return async ({ messages, tools }) => ({
    reply: (await mock([...messages], [...tools])) as ReplyOrError,
  });
}
