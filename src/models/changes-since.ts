import type { ConversationDelta, Message, ToolSpec } from '../sandbox/protocol.ts';
import type { ModelRequest } from './model.ts';

/**
 * For a model that keeps its own copy of the conversation: how each request differs from the last
 * that it saw. It does not see them all, since the host answers some by itself.
 */
export function changesSinceLast(): (request: ModelRequest) => ConversationDelta {
  let last: { messages: readonly Message[]; tools?: readonly ToolSpec[] } = { messages: [] };
  return ({ messages, tools }) => {
    const delta: ConversationDelta = { length: messages.length, changed: [] };
    for (let index = 0; index < messages.length; index++) {
      if (messages[index] !== last.messages[index]) delta.changed.push([index, messages[index]!]);
    }
    if (tools !== last.tools) delta.tools = [...tools];
    last = { messages, tools };
    return delta;
  };
}
