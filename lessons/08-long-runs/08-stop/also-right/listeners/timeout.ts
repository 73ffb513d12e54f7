import { askModel, stopSignal, type Message, type ToolSpec } from './host.ts';

export async function askInTime(messages: Message[], tools: ToolSpec[]) {
  const controller = new AbortController();
  const giveUp = () => controller.abort(Object.assign(new Error('Given up.'), { status: 0 }));
  const timer = setTimeout(giveUp, 90_000);
  stopSignal().addEventListener('abort', giveUp);
  return askModel(messages, tools, { raw: true, signal: controller.signal }).finally(() => {
    clearTimeout(timer);
    stopSignal().removeEventListener('abort', giveUp);
  });
}
