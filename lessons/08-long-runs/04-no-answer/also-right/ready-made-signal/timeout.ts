import { askModel, type Message, type ToolSpec } from './host.ts';

export async function askInTime(messages: Message[], tools: ToolSpec[]) {
  const signal = AbortSignal.timeout(600_000);
  try {
    return await askModel(messages, tools, { raw: true, signal });
  } catch (error) {
    throw signal.aborted ? Object.assign(new Error('Timed out.'), { status: 0 }) : error;
  }
}
