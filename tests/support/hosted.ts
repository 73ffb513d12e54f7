/** Gives each test of the file that imports it a fresh provider, which must have rejected nothing. */
import { afterEach, beforeEach, expect } from 'vitest';
import { DEFAULT_CAPS } from '../../src/models/hosted/connection.ts';
import { hostedModel } from '../../src/models/hosted/hosted.ts';
import { runAgent } from './engine.ts';
import { KEY, MODEL, startProvider } from './provider.ts';

export let provider;
beforeEach(async () => {
  provider = await startProvider();
  provider.wantsAllReasoning = true;
});
afterEach(async () => {
  await provider.close();
  expect(provider.refusals).toEqual([]);
});

export function connectionTo(id, script, { caps, ...overrides } = {}) {
  provider.script = [...script];
  const address = provider.addressFor(id);
  return {
    provider: id,
    address,
    model: MODEL,
    key: KEY,
    caps: { ...DEFAULT_CAPS, ...caps },
    ...overrides,
  };
}

export function runHosted(id, script, { agent = 'first-agent', changes, ...overrides } = {}) {
  const model = hostedModel(connectionTo(id, script, overrides));
  return runAgent(agent, changes, { model, countTokens: false });
}

export const TOOLS = [{ name: 'look', description: 'Looks.' }];
export const user = (content) => ({ role: 'user', content });

/** A model to call with no harness. It gives the answer, or the error. */
export function asker(...connection) {
  const model = hostedModel(connectionTo(...connection));
  return (messages = [user('Hi')], tools = TOOLS, more = {}) =>
    model({ messages, tools, signal: new AbortController().signal, ...more }).catch(
      (error) => error,
    );
}

export function rawAsker(...connection) {
  const ask = asker(...connection);
  return (messages, tools, more) => ask(messages, tools, { raw: true, ...more });
}

/** The two messages that a harness adds for a call. */
export const exchange = ({ reply }, content) => [
  { role: 'assistant', content: JSON.stringify(reply) },
  { role: 'tool', content, name: reply.tool, callId: reply.id },
];
