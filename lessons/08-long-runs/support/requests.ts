/** Puts failing requests to the learner's withRetries, and times what it does. */
import { failure, finish, ModelError, show, type ErrorReply, type Kit } from '#checks';
import driver from './guest/requests.ts?raw';
import { answering, seconds } from './world.ts';

/** More failures than any harness should sit through. */
export const outage = (error: ErrorReply): ErrorReply[] => Array<ErrorReply>(12).fill(error);

/** What one try meets. Text is an error with no status, which no provider gave. */
export type Mishap = ErrorReply | string;

export interface Tried {
  tries: number;
  /** In milliseconds: before the first try, between the tries, and after the last. */
  before: number;
  waits: number[];
  after: number;
  reply?: { text?: string };
  error?: { message?: string; status?: number; retryAfter?: number; windowFull?: boolean };
}

/** Each request meets its mishaps in order, and then succeeds. */
export async function tryRequests(t: Kit, requests: Mishap[][]): Promise<Tried[]> {
  const left = requests.map((mishaps) => [...mishaps]);
  const model = answering(({ length }) => {
    const next = left[length - 1]!.shift() ?? finish(`Reply ${length}.`);
    if (typeof next === 'string') throw new ModelError(next);
    return next;
  });
  const { run } = await t.drive(driver, requests.length, {}, { model });
  const ends = run.events.filter(({ event }) => event === 'settled');
  return ends.map(({ at, data }, index) => {
    const times = run.calls.filter(({ length }) => length === index + 1).map(({ at }) => at!);
    return {
      ...data,
      tries: times.length,
      before: times[0]! - (ends[index - 1]?.at ?? 0),
      waits: times.slice(1).map((time, earlier) => time - times[earlier]!),
      after: at! - times.at(-1)!,
    };
  });
}

export function describe(mishap: Mishap): string {
  if (typeof mishap === 'string') return 'An error with no status';
  const { status, retryAfter } = mishap;
  return `Status ${status}${retryAfter === undefined ? '' : `, with retryAfter ${retryAfter}`}`;
}

export function expectThrown(t: Kit, { error }: Tried, mishap: Mishap): void {
  const { message, status, retryAfter } =
    typeof mishap === 'string' ? ({ message: mishap } as ErrorReply) : mishap;
  const windowFull = status === undefined ? undefined : status === 413;
  t.equal(
    error ?? 'nothing',
    { message, status, retryAfter, windowFull },
    {
      input: describe(mishap),
      actual: error ? `It threw ${show(error)}.` : 'It threw nothing.',
      why: 'Throw the error as it is. The run’s last words, and later steps, need its fields.',
    },
  );
}

export async function expectHonoured(t: Kit): Promise<void> {
  const asking = (status: number, retryAfter: number): ErrorReply =>
    failure(status, { retryAfter });
  const requests = [
    [asking(429, 60)],
    [failure(503), asking(503, t.random.int(20, 59)), asking(429, t.random.int(20, 59))],
    ...Array.from({ length: 4 }, () => [asking(429, t.random.int(5, 59))]),
  ];
  for (const [index, { waits, reply }] of (await tryRequests(t, requests)).entries()) {
    for (const [at, error] of requests[index]!.entries()) {
      const [wait, wanted] = [waits[at], (error.retryAfter ?? 0) * 1000];
      t.expect(wait !== undefined && wait >= wanted, {
        input: `${describe(error)}, on try ${at + 1}`,
        expected: `Another try, after at least ${seconds(wanted)}.`,
        actual: wait === undefined ? 'It gave up.' : `It came after ${seconds(wait)}.`,
        why:
          wait === undefined
            ? 'A wait of up to a minute is worth sitting out.'
            : 'retryAfter is in seconds, and is the least that you may wait. Neither jitter nor a cap may cut it.',
      });
    }
    t.equal(reply?.text, `Reply ${index + 1}.`, { input: 'The reply to the try that succeeded' });
  }
}

const mean = (numbers: number[]): number => numbers.reduce((a, b) => a + b) / numbers.length;

/** Averages over many outages, so that jitter of any kind passes. */
export async function expectBackoff(t: Kit): Promise<void> {
  const busy = (): ErrorReply[] => outage(failure(t.random.pick([429, 500, 503])));
  const tried = await tryRequests(t, Array.from({ length: 30 }, busy));
  const input = '30 requests, each of which fails every time';
  t.expect(
    tried.every(({ tries }) => tries >= 4),
    {
      input,
      expected: 'At least 4 tries of each.',
      actual: `Tries: ${tried.map(({ tries }) => tries).join(', ')}.`,
    },
  );
  const averageWait = (at: number): number => mean(tried.map(({ waits }) => waits.at(at)!));
  const [first, last] = [averageWait(0), averageWait(-1)];
  // The slack is for jitter, whose average is never exact.
  t.expect(first >= 80 && first <= 12_000, {
    input,
    expected: 'A first wait of 0.1 to 10 s, on average.',
    actual: `It was ${seconds(first)}.`,
    why: 'Timers count in milliseconds, and a wait must be awaited. Each request starts from the shortest.',
  });
  t.expect(last >= first * 1.5, {
    input,
    expected: 'On average, the last wait is at least 1.5 times the first.',
    actual: `The first was ${seconds(first)}, and the last ${seconds(last)}.`,
    why: 'The waits must grow while one request goes on failing.',
  });
}

export async function expectCapped(t: Kit): Promise<void> {
  const errors = [
    failure(503, { message: t.random.sentence() }),
    failure(429, { message: t.random.sentence(), retryAfter: t.random.int(1, 9) }),
  ];
  for (const [index, tried] of (await tryRequests(t, errors.map(outage))).entries()) {
    const input = `${describe(errors[index]!)}, every time`;
    t.expect(tried.tries >= 4 && tried.tries <= 10, {
      input,
      expected: 'From 4 to 10 tries in all.',
      actual: `Tries: ${tried.tries}.`,
      why: 'Every try counts towards the cap, with or without a retryAfter.',
    });
    expectThrown(t, tried, errors[index]!);
    t.expect(tried.before < 50 && tried.after < 50, {
      input,
      expected: 'No wait before the first try, or after the last.',
      actual: `It waited ${seconds(tried.before)} before, and ${seconds(tried.after)} after.`,
      why: 'Wait only between two tries.',
    });
  }
}
