import {
  askModel,
  type Message,
  type RawReply,
  type ToolSpec,
} from './host.ts';

/** One request to the model. */
export async function askInTime(
  messages: Message[],
  tools: ToolSpec[],
): Promise<string | RawReply> {
  return askModel(messages, tools, { raw: true });
}
