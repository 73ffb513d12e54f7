import { askModel, type Message, type ToolSpec } from './host.ts';

export const askInTime = (messages: Message[], tools: ToolSpec[]) =>
  askModel(messages, tools, { raw: true });
