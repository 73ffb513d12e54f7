/** The modules that every program is given: config.ts, host.ts and testing.ts. */
import type { Message, ToolSpec } from '../protocol.ts';
import { awaitHost, callHost } from './bridge.ts';
import { askOptions, commandOf, Conversation, type GivenOptions } from './conversation.ts';
import { need } from './library.ts';

interface Test {
  name: string;
  body: () => unknown;
}

let conversation: Conversation;
let stopper: AbortController | undefined;

/** False when the code has not asked to hear of it. */
export function signalStop(): boolean {
  stopper?.abort();
  return !!stopper;
}

async function askModel(
  messages: Message[],
  tools?: ToolSpec[],
  options?: GivenOptions,
): Promise<unknown> {
  const asked = askOptions(options);
  report('leftOut', () => conversation.leftOutOf(messages));
  return awaitHost(
    'askModel',
    [conversation.changes(messages, tools), asked],
    options?.signal ?? undefined,
  );
}

function report(call: 'unsent' | 'leftOut', find: () => Message[]): void {
  try {
    const unsent = find();
    if (unsent.length > 0) callHost(call, unsent);
  } catch {
    // A message that cannot be written down was never sent, so it is no fault of the run.
  }
}

/** A run can end before the model hears its last result. The timeline still shows it. */
export const reportUnsent = (): void => report('unsent', () => conversation.unsent());

/** Those that the program has declared, through testing.ts or node:test. */
export const tests: Test[] = [];

export function addTest(name: string, body: () => unknown): void {
  tests.push({ name: String(name), body });
}

export function givenModules(config: object): Record<string, object> {
  tests.length = 0;
  conversation = new Conversation();
  stopper = undefined;
  return {
    'config.ts': config,
    'host.ts': {
      askModel,
      stopSignal: () =>
        (stopper ??= new (need('events').AbortController)() as never as AbortController).signal,
      log: (event: unknown, data: unknown = {}) => callHost('log', String(event), data),
      confirm: (question: unknown) => awaitHost('confirm', [String(question)]),
      nextUserMessage: () => awaitHost('nextUserMessage'),
      runShell: async (command: unknown, options?: GivenOptions) =>
        awaitHost('runShell', [commandOf(command, options)], options?.signal ?? undefined),
    },
    'testing.ts': {
      test: addTest,
      runScenario: (changes: object = {}) => awaitHost('runScenario', [changes]),
    },
  };
}
