/** Turns what a harness passes to `askModel` into the changes since its last call. */
import type { AskOptions, ConversationDelta, Message, ToolSpec } from '../protocol.ts';

const ROLES = ['system', 'user', 'assistant', 'tool'];

function tidy(message: Message, index: number): Message {
  if (!ROLES.includes(message?.role)) {
    throw new TypeError(`askModel: messages[${index}] needs a role of ${ROLES.join(', ')}`);
  }
  const { role, content, name, callId, isError } = message;
  return {
    role,
    content: typeof content === 'string' ? content : content == null ? '' : JSON.stringify(content),
    ...(name != null && { name: String(name) }),
    ...(callId != null && { callId: String(callId) }),
    ...(isError != null && { isError: Boolean(isError) }),
  };
}

/**
 * Skips the messages that are as they were sent. Code may edit any of them in place, so each call
 * must look at them all: this is the one loop of a run that grows with the conversation.
 */
function nextToCompare(messages: Message[], sent: Message[], index: number): number {
  const end = Math.min(messages.length, sent.length);
  let now: Message;
  let old: Message;
  while (
    index < end &&
    (old = sent[index]!).content === (now = messages[index]!)?.content &&
    old.role === now.role &&
    old.name === now.name &&
    old.callId === now.callId &&
    old.isError === now.isError
  )
    index++;
  return index;
}

export interface GivenOptions {
  raw?: boolean;
  signal?: AbortSignal | null;
}

/** Throws when the signal has aborted already, so that nothing is sent. */
export function askOptions(options?: GivenOptions | null): AskOptions {
  const { raw, signal } = options ?? {};
  requireLive('askModel', signal);
  return { raw: !!raw, abortable: !!signal };
}

export function commandOf(command: unknown, options?: GivenOptions | null): string {
  if (typeof command !== 'string') throw new TypeError('runShell: the command must be a string');
  requireLive('runShell', options?.signal);
  return command;
}

function requireLive(caller: string, signal: GivenOptions['signal']): void {
  if (signal != null && typeof signal.throwIfAborted !== 'function')
    throw new TypeError(`${caller}: signal must be an AbortSignal, such as controller.signal`);
  signal?.throwIfAborted();
}

export class Conversation {
  #sent: Message[] = [];
  #tools = '[]';
  #list: Message[] = [];

  /** What has since been added to the list that was last sent, such as a last tool result. */
  unsent(isWanted: (message: Message) => boolean = () => true): Message[] {
    return this.#list
      .slice(this.#sent.length)
      .filter((message) => ROLES.includes(message?.role) && isWanted(message))
      .map(tidy);
  }

  /** The same, less what this other list takes along. A compaction may be about to drop them. */
  leftOutOf(next: Message[]): Message[] {
    if (next === this.#list || !Array.isArray(next)) return [];
    return this.unsent((message) => !next.includes(message));
  }

  changes(messages: Message[], tools: ToolSpec[] = []): ConversationDelta {
    if (!Array.isArray(messages)) throw new TypeError('askModel: messages must be an array');
    if (!Array.isArray(tools) || tools.some((tool) => typeof tool?.name !== 'string')) {
      throw new TypeError('askModel: tools must be an array of { name, description }');
    }
    const delta: ConversationDelta = { length: messages.length, changed: [] };
    const sent = this.#sent;
    this.#list = messages;
    for (let index = 0; (index = nextToCompare(messages, sent, index)) < messages.length; index++) {
      const message = tidy(messages[index]!, index);
      if (JSON.stringify(message) !== JSON.stringify(sent[index]))
        delta.changed.push([index, message]);
    }
    sent.length = delta.length;
    for (const [index, message] of delta.changed) sent[index] = message;

    const specs = tools.map(({ name, description, parameters }) => ({
      name,
      description: String(description ?? ''),
      parameters,
    }));
    const json = JSON.stringify(specs);
    if (json !== this.#tools) delta.tools = JSON.parse(json) as ToolSpec[];
    this.#tools = json;
    return delta;
  }
}
