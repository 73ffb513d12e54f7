/** The worker's work: one job at a time, with a heartbeat for the page's watchdog. */
import { messageOf, type CodeError } from '../core/errors.ts';
import { ModelError } from '../models/model.ts';
import { Fault } from '../sandbox/faults.ts';
import { fetchLibrary, Sandbox } from '../sandbox/sandbox.ts';
import { fetchStep, handlers } from './handlers.ts';
import type { PageReply, JobContext, JobName, RunJob, StepId, ToPage, ToWorker } from './jobs.ts';
import { FOR_A_RUN, stepNamed } from './names.ts';
import { isFailedImport, NOT_LOADED } from './not-loaded.ts';

const BEAT_MS = 100;
const DRAWING_MS = 20;
const send = (message: ToPage): void => postMessage(message);

function describe(error: unknown): CodeError {
  if (error instanceof Fault) return error.error;
  return { message: isFailedImport(error) ? NOT_LOADED : messageOf(error) };
}

/** The first job should not wait for a mock's machine, which it may never need. */
async function firstSandbox(): Promise<Sandbox> {
  const sandbox = new Sandbox(await wasm);
  await sandbox.warmUp(false);
  return sandbox;
}

/** Machines for a harness and its mock. */
async function nextSandbox(earlier?: Sandbox): Promise<Sandbox> {
  const sandbox = new Sandbox(await wasm);
  await sandbox.warmUp(!!earlier?.usedZod);
  await sandbox.warmUp(false);
  if (earlier) sandbox.compileAsIn(earlier);
  return sandbox;
}

let wasm: Promise<WebAssembly.Module>;
let next: Promise<Sandbox> | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let previous: Sandbox | undefined;
let stopper = new AbortController();
let lastAsked = 0;
let answered: ((message: { value?: PageReply; error?: string }) => void) | undefined;

async function perform(name: JobName, input: unknown): Promise<void> {
  const { signal } = (stopper = new AbortController());
  let partial: (() => unknown) | undefined;
  let beatDue = 0;
  let partialDue = performance.now() + BEAT_MS;

  const sendPartial = (): void => {
    const started = performance.now();
    if (partial) send({ type: 'partial', value: partial() });
    // A large run is sent less often, so that showing it never takes over from running it.
    partialDue = performance.now() + Math.max(BEAT_MS, 20 * (performance.now() - started));
  };
  const onBeat = (): void => {
    const now = performance.now();
    if (now < beatDue) return;
    beatDue = now + BEAT_MS;
    send({ type: 'beat' });
    if (now >= partialDue && !answered) sendPartial();
  };
  const ask: JobContext['ask'] = (request, unwanted) =>
    new Promise((resolve, reject) => {
      const id = ++lastAsked;
      answered = ({ value = null, error }) =>
        error === undefined ? resolve(value) : reject(new ModelError(error));
      sendPartial();
      send({ type: 'ask', id, request });
      const withdraw = (): void => {
        if (id !== lastAsked || !answered) return;
        send({ type: 'withdraw' });
        receive({ type: 'answer', id, error: 'Stopped.' });
      };
      if (unwanted?.aborted) withdraw();
      else unwanted?.addEventListener('abort', withdraw);
    });

  onBeat();
  const heartbeat = setInterval(onBeat, BEAT_MS);
  clearTimeout(idleTimer);
  try {
    // Fetching runs no code, so it need not wait for the machines.
    if (name === 'fetchStep') {
      await fetchStep(input as StepId);
      return send({ type: 'result', value: undefined });
    }
    if (!previous || !(input as RunJob).continuesSeries) {
      previous = await (next ?? firstSandbox());
      next = undefined;
    }
    const sandbox = previous;
    sandbox.supervision = { signal, onBeat };
    const context: JobContext = {
      sandbox,
      ask,
      watch: (view) => (partial = view),
      show: (value) => send({ type: 'partial', value }),
      atCase: (at) => send({ type: 'beat', at }),
    };
    send({ type: 'result', value: await handlers[name](input as never, context) });
  } catch (error) {
    send({
      type: 'failed',
      error: describe(error),
      stopped: signal.aborted,
    });
  } finally {
    clearInterval(heartbeat);
    answered = undefined;
    // Not until the page has had a moment to draw the result, or to send the next job of a series.
    idleTimer = setTimeout(() => (next ??= nextSandbox(previous)), DRAWING_MS);
  }
}

export function start(compiled: Promise<WebAssembly.Module>): void {
  wasm = compiled.catch(() => Promise.reject(new Error(NOT_LOADED)));
  next = self.name === FOR_A_RUN ? nextSandbox() : firstSandbox();
  // A head start only: a failure shows itself when the page asks for the job.
  const step = stepNamed(self.name);
  if (step) fetchStep(step).catch(() => {});
  if (self.name === FOR_A_RUN) fetchLibrary().catch(() => {});
}

export function receive(message: ToWorker): void {
  if (message.type === 'start') void perform(message.name, message.input);
  else if (message.type === 'stop') stopper.abort();
  else if (message.id === lastAsked) {
    const deliver = answered;
    answered = undefined;
    deliver?.(message);
  }
}
