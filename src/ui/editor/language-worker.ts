/** The page's side of the language service's worker, which starts at the first question. */
import { wrap, type Remote } from 'comlink';
import type { AskLanguage } from '../../editor/worker.ts';
import { onHold, untilFree } from './language-hold.ts';

interface Service {
  worker: Worker;
  ask: Remote<AskLanguage>;
  hasAnswered: boolean;
  /** Resolves to null if the worker is ended. */
  ending: PromiseWithResolvers<null>;
}

let service: Service | undefined;

function start(): Service {
  const worker = new Worker(new URL('../../editor/worker.ts', import.meta.url), { type: 'module' });
  return { worker, ask: wrap(worker), hasAnswered: false, ending: Promise.withResolvers() };
}

// Its first answer takes seconds of work, which cannot be paused. Later ones take moments.
onHold(() => {
  if (!service || service.hasAnswered) return;
  service.worker.terminate();
  service.ending.resolve(null);
  service = undefined;
});

/** A question that meets a hold is answered after it. */
export async function askLanguage(...question: Parameters<AskLanguage>): Promise<unknown> {
  await untilFree();
  const asked = (service ??= start());
  const answering = asked.ask(...question).finally(() => (asked.hasAnswered = true));
  const answer = await (asked.hasAnswered
    ? answering
    : Promise.race([answering, asked.ending.promise]));
  return asked === service ? answer : askLanguage(...question);
}
