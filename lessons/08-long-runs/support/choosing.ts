/** Which failures withRetries tries again, and which it does not. */
import { check, failure, type Kit } from '#checks';
import {
  describe,
  expectBackoff,
  expectCapped,
  expectHonoured,
  expectThrown,
  tryRequests,
  type Mishap,
} from './requests.ts';
import { seconds } from './world.ts';

export const quota = (retryAfter: number) =>
  failure(429, { retryAfter, message: 'Your quota is used up.' });

/** Each is met on a first try, and again on a second. */
async function expectAtOnce(t: Kit, mishaps: Mishap[], why: string): Promise<void> {
  const requests = mishaps.flatMap((mishap) => [[mishap], [failure(503), mishap]]);
  for (const [index, tried] of (await tryRequests(t, requests)).entries()) {
    const met = requests[index]!;
    t.expect(tried.tries === met.length && tried.after < 50, {
      input: `${describe(met.at(-1)!)}, on try ${met.length}`,
      expected: 'It gives up there and then.',
      actual: `Tries: ${tried.tries}. After the last, it waited ${seconds(tried.after)}.`,
      why,
    });
    expectThrown(t, tried, met.at(-1)!);
  }
}

export const choosingChecks = [
  check('hopeless', 'A request that is at fault is not sent again', (t) =>
    expectAtOnce(
      t,
      [
        ...t.random
          .shuffle([400, 401, 402, 403, 404, 413, 422])
          .map((status) => failure(status, { message: t.random.sentence() })),
        failure(403, { message: t.random.sentence(), retryAfter: 2 }),
        t.random.sentence(),
      ],
      'The same request would meet the same end. Retry only what may pass.',
    ),
  ),
  check('quota', 'A wait of hours ends the run', (t) =>
    expectAtOnce(
      t,
      [quota(3600), quota(t.random.int(2, 200) * 3600), { ...quota(7200), status: 503 }],
      'Whatever the status, nobody wants to sit through a retryAfter of an hour.',
    ),
  ),
  check('passing', 'What may pass is still tried again', async (t) => {
    const errors = [0, 408, 429, 500, 502, 503, 529, t.random.int(504, 599)].map((status) =>
      failure(status, { message: t.random.sentence() }),
    );
    const tried = await tryRequests(
      t,
      errors.map((error) => [error]),
    );
    for (const [index, error] of errors.entries())
      t.expect(tried[index]!.reply, {
        input: `${describe(error)}, once`,
        expected: 'A second try, which succeeds.',
        actual: 'It gave up.',
        why:
          error.status === 0
            ? 'Status 0 is a failed connection, and is not the same as no status.'
            : 'Status 408, 429 and all from 500 up may pass.',
      });
    await expectHonoured(t);
    await expectCapped(t);
    await expectBackoff(t);
  }),
];
