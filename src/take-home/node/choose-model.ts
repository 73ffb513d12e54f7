import { InputError } from '../../core/errors.ts';
import {
  DEFAULT_CAPS,
  PROVIDERS,
  connectionProblem,
  type Connection,
  type ProviderId,
} from '../../models/hosted/connection.ts';
import { hostedModel } from '../../models/hosted/hosted.ts';
import type { Message, Model, ModelReply, ToolSpec } from '../../models/model.ts';
import { replayModel } from '../../models/replay.ts';
import { setup, testBase } from './project.ts';

function connectionFromEnvironment(): Connection {
  const { env } = process;
  const provider = (env.HARNESS_PROVIDER ?? 'anthropic') as ProviderId;
  if (!Object.hasOwn(PROVIDERS, provider))
    throw new InputError(`HARNESS_PROVIDER must be one of ${Object.keys(PROVIDERS).join(', ')}.`);
  const connection = {
    provider,
    address: env.HARNESS_BASE_URL ?? PROVIDERS[provider].address,
    model: env.HARNESS_MODEL_NAME ?? '',
    key: (env.HARNESS_API_KEY ?? env[`${provider.toUpperCase()}_API_KEY`] ?? '').trim(),
    caps: {
      ...DEFAULT_CAPS,
      calls: Number(env.HARNESS_MAX_CALLS ?? DEFAULT_CAPS.calls),
      tokens: Number(env.HARNESS_MAX_TOKENS ?? DEFAULT_CAPS.tokens),
    },
  };
  const problem = connectionProblem(connection);
  if (problem)
    throw new InputError(
      `${problem} See HARNESS_MODEL_NAME, HARNESS_API_KEY and the rest in README.md.`,
    );
  return connection;
}

/** A real model when HARNESS_MODEL=hosted, except in tests; otherwise the replay or the mock. */
export function chooseModel(mock: (messages: Message[], tools: ToolSpec[]) => unknown): Model {
  const wanted = process.env.HARNESS_MODEL || 'mock';
  if (wanted !== 'mock' && wanted !== 'hosted')
    throw new InputError('HARNESS_MODEL must be mock or hosted.');
  if (wanted === 'hosted' && !testBase) return hostedModel(connectionFromEnvironment());
  if (setup.model.kind === 'replay') return replayModel(setup.model.replies);
  return async ({ messages, tools }) => ({
    reply: (await mock([...messages], [...tools])) as ModelReply,
  });
}
