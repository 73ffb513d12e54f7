import { messageOf, type CodeError } from '../core/errors.ts';
import { speedNow } from '../core/speed.ts';
import type { PageReply, JobName, Jobs, PageRequest, ToPage, ToWorker } from './jobs.ts';
import { NOT_LOADED } from './not-loaded.ts';

/** A job gave no result: it was stopped, got stuck beyond interrupting, or could not start. */
export class JobFailed extends Error {
  constructor(
    readonly how: 'stopped' | 'stuck' | 'error',
    readonly error: CodeError,
    /** The gauntlet case that was running. */
    readonly atCase?: number,
  ) {
    super(error.message);
  }
}

export interface JobHooks<Name extends JobName> {
  signal?: AbortSignal;
  onPartial?(partial: Jobs[Name]['partial']): void;
  /** `withdrawn` aborts when the job no longer wants this answer. */
  answer?(request: PageRequest, withdrawn: AbortSignal): Promise<PageReply>;
}

const TICK_MS = 250;
// Counted in ticks rather than by the clock, so that a laptop waking up is no hang.
const SILENT_TICKS = 21;
const UNREMARKABLE_TICKS = 2;
const STOP_GRACE_MS = 100;
const STUCK = 'The code did more than 5 s of work, the limit, inside one slow built-in call.';

/** The page's side of the worker. It replaces a worker that goes silent or will not stop. */
export class WorkerClient {
  #worker: Worker | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly spawn: () => Worker) {}

  /** Starts the worker ahead of the first job. */
  warmUp(): Worker {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = this.spawn());
    worker.addEventListener('error', () => this.#discard(worker));
    return worker;
  }

  perform<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    hooks: JobHooks<Name> = {},
  ): Promise<Jobs[Name]['result']> {
    const result = this.#queue.then(() => this.#performNow(name, input, hooks));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Starts a new worker in place of the present one, once the jobs in hand are done. */
  renew(): void {
    this.#queue = this.#queue.then(() => {
      if (!this.#worker) return;
      this.#discard(this.#worker);
      this.warmUp();
    });
  }

  /** Ends the worker, once the jobs in hand are done. A later job starts another. */
  release(): void {
    this.#queue = this.#queue.then(() => this.#worker && this.#discard(this.#worker));
  }

  #discard(worker: Worker): void {
    worker.terminate();
    if (this.#worker === worker) this.#worker = null;
  }

  #performNow<Name extends JobName>(
    name: Name,
    input: unknown,
    { signal, onPartial, answer }: JobHooks<Name>,
  ): Promise<Jobs[Name]['result']> {
    const stopped = new JobFailed('stopped', { message: 'Stopped.' });
    if (signal?.aborted) return Promise.reject(stopped);
    const worker = this.warmUp();
    const finished = new AbortController();
    const send = (message: ToWorker): void => {
      if (!finished.signal.aborted) worker.postMessage(message);
    };
    // A worker that is still downloading has not had its chance to beat.
    let silence = -Infinity;
    let atCase: number | undefined;
    let asking: AbortController | undefined;
    let watchdog: ReturnType<typeof setInterval>;

    return new Promise<Jobs[Name]['result']>((resolve, reject) => {
      const replaceWorker = (failure: JobFailed): void => {
        if (finished.signal.aborted) return;
        this.#discard(worker);
        if (failure.how !== 'error') this.warmUp();
        reject(failure);
      };
      const receive = ({ data }: MessageEvent<ToPage>): void => {
        silence = 0;
        if (data.type === 'beat') atCase = data.at ?? atCase;
        else if (data.type === 'partial') onPartial?.(data.value as Jobs[Name]['partial']);
        else if (data.type === 'result') resolve(data.value as Jobs[Name]['result']);
        // A worker remembers a failed download for good, so any failure earns a new one.
        else if (data.type === 'failed')
          replaceWorker(data.stopped ? stopped : new JobFailed('error', data.error));
        else if (data.type === 'withdraw') asking?.abort();
        else {
          const { id, request } = data;
          answer!(request, (asking = new AbortController()).signal).then(
            (value) => send({ type: 'answer', id, value }),
            (error: unknown) => send({ type: 'answer', id, error: messageOf(error) }),
          );
        }
      };
      const stop = (): void => {
        send({ type: 'stop' });
        setTimeout(() => replaceWorker(stopped), STOP_GRACE_MS);
      };
      const untilFinished = { signal: finished.signal };
      worker.addEventListener('message', receive, untilFinished);
      worker.addEventListener(
        'error',
        () => replaceWorker(new JobFailed('error', { message: NOT_LOADED })),
        untilFinished,
      );
      signal?.addEventListener('abort', stop, untilFinished);
      watchdog = setInterval(() => {
        // On a busy computer, the worker has had only a part of each tick to work in.
        silence += silence < UNREMARKABLE_TICKS ? 1 : speedNow();
        if (silence > SILENT_TICKS)
          replaceWorker(new JobFailed('stuck', { message: STUCK }, atCase));
      }, TICK_MS);
      send({ type: 'start', name, input });
    }).finally(() => {
      clearInterval(watchdog);
      finished.abort();
      asking?.abort();
    });
  }
}
