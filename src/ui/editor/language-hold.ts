/** The language service stands back while some work needs every core. */
let holds = 0;
const events = new EventTarget();

export async function withLanguageHeld<Result>(work: () => Promise<Result>): Promise<Result> {
  holds++;
  events.dispatchEvent(new Event('held'));
  try {
    return await work();
  } finally {
    holds--;
    events.dispatchEvent(new Event('freed'));
  }
}

export function onHold(listener: () => void): void {
  events.addEventListener('held', listener);
}

export async function untilFree(): Promise<void> {
  while (holds > 0)
    await new Promise((resolve) => events.addEventListener('freed', resolve, { once: true }));
}
