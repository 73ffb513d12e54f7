/** The modules that every program is given: config.ts, host.ts and testing.ts. */
import type { Message, ToolSpec } from '../protocol.ts';
import { awaitHost, callHost } from './bridge.ts';
import { Conversation } from './conversation.ts';

interface Test {
  name: string;
  body: () => unknown;
}

let conversation: Conversation;

/** A run can end before the model hears its last result. The timeline still shows it. */
export function reportUnsent(): void {
  try {
    const unsent = conversation.unsent();
    if (unsent.length > 0) callHost('unsent', unsent);
  } catch {
    // A message that cannot be written down was never sent, so it is no fault of the run.
  }
}

/** Those that the program has declared, through testing.ts or node:test. */
export const tests: Test[] = [];

export function addTest(name: string, body: () => unknown): void {
  tests.push({ name: String(name), body });
}

export function givenModules(config: object): Record<string, object> {
  tests.length = 0;
  conversation = new Conversation();
  return {
    'config.ts': config,
    'host.ts': {
      askModel: async (messages: Message[], tools?: ToolSpec[]) =>
        awaitHost('askModel', conversation.changes(messages, tools)),
      log: (event: unknown, data: unknown = {}) => callHost('log', String(event), data),
      confirm: (question: unknown) => awaitHost('confirm', String(question)),
      nextUserMessage: () => awaitHost('nextUserMessage'),
    },
    'testing.ts': {
      test: addTest,
      runScenario: (changes: object = {}) => awaitHost('runScenario', changes),
    },
  };
}
