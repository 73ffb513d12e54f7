import { askModel, type Message, type RawReply, type ToolSpec } from './host.ts';

class Silence extends Error {
  status = 0;
}

export function askInTime(messages: Message[], tools: ToolSpec[]): Promise<string | RawReply> {
  const controller = new AbortController();
  const deadline = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Silence('The provider is silent.')), 31_000).unref();
  });
  const reply = askModel([...messages], tools, { raw: true, signal: controller.signal });
  return Promise.race([reply, deadline]).finally(() => controller.abort());
}
